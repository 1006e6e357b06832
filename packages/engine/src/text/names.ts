// What things are called on screen.

import { CATALOGUE } from '../dice/catalogue.js';
import type { OwnDie } from '../dice/own-die.js';
import { DEFAULT_NAMES, type PlayerKind } from '../players/kinds.js';
import { DAILY_NAME, PRESETS } from '../rules/presets.js';
import type { Rules } from '../rules/rules.js';
import { capitalise } from './format.js';
import { t, tAs } from './wording.js';

/** What a person is called who has given no name, as in Dice War. */
export function namePlayer(seat: number): string {
  return t('Player {number}', { number: seat + 1 });
}

export function defaultName(kind: PlayerKind, seat: number): string {
  return kind === 'human' ? namePlayer(seat) : DEFAULT_NAMES[kind];
}

/** The presets that are named in plain words are translated. Any other name stays as it was typed. */
export function rulesTitle({ name }: Pick<Rules, 'name'>): string {
  if (name === PRESETS['cinq-mille'].name) return 'Le 5000';
  if (name === DAILY_NAME) return t('Daily Farkle');
  if (name === PRESETS.basic.name) return tAs('the name of a preset', 'Basic');
  if (name === PRESETS['five-dice'].name) return tAs('the name of a preset', 'Five Dice');
  return name === PRESETS['high-stakes'].name ? tAs('the name of a preset', 'High Stakes') : name;
}

/** A catalogue die's name in words. The video game's stay as they were published, and any other as it was typed. */
export function dieTitle({ name }: Pick<OwnDie, 'name'>): string {
  if (!CATALOGUE.some((die) => die.name === name)) return name;
  const titles: Record<string, string> = {
    ordinary: tAs('a kind of die', 'Ordinary'),
    loaded: tAs('a kind of die', 'Loaded'),
    'devils-head': "Devil's head",
    'saint-antiochus': 'Saint Antiochus',
  };
  return titles[name] ?? capitalise(name.replaceAll('-', ' '));
}
