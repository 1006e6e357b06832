// The latest set-up, for each way of playing.

import { type OwnDie, PRESETS, type Rules, type Seat } from '@zilch-dice/engine';
import { isSamePerson } from '@zilch-dice/engine/library';
import { cleanName, isPerson } from '@zilch-dice/engine/play';
import { defaultName } from '@zilch-dice/engine/wording';
import { gameOfLanguage } from '../game-of-language.js';
import { SET_UP_KEYS } from './last-played.js';
import type { Preference } from './local.js';
import { lonePersonAt } from './names.js';
import { givenName, ownName } from './own-name.js';
import { endingChosen, type SeatChoice, type SetUp, storedSetUp, withChosenEnding } from './stored-set-up.js';

export type { SeatChoice, SetUp };

/** Each way of playing, with the route of its set-up screen. */
export const PURPOSES = { play: 'new', score: 'score', friends: 'friends', companion: 'companion' } as const;
export type Purpose = keyof typeof PURPOSES;

export function isPurpose(word: string): word is Purpose {
  return Object.hasOwn(PURPOSES, word);
}

const PERSON: SeatChoice = { kind: 'human', name: '' };
const FIRST: Readonly<Record<Purpose, SetUp>> = {
  play: { seats: [PERSON, { kind: 'standard', name: '' }], rules: PRESETS.zilch, realDice: false },
  score: { seats: [PERSON, PERSON], rules: PRESETS.farkle, realDice: true },
  friends: { seats: [PERSON], rules: PRESETS.farkle, realDice: false },
  // Its seats are this person's, and then their rival's.
  companion: { seats: [PERSON, PERSON], rules: PRESETS['kingdom-come'], realDice: true },
};

const setUps: Readonly<Record<Purpose, Preference<SetUp | null>>> = {
  play: storedSetUp(SET_UP_KEYS.play, FIRST.play.rules),
  score: storedSetUp(SET_UP_KEYS.score, FIRST.score.rules),
  friends: storedSetUp(SET_UP_KEYS.friends, FIRST.friends.rules),
  companion: storedSetUp(SET_UP_KEYS.companion, FIRST.companion.rules),
};

/** The ready game, if one has been played since the latest set-up, which is left as it was. */
export const readyGame = storedSetUp(SET_UP_KEYS.readyGame, FIRST.play.rules);

/** The rules of a table that nobody has set up. The companion is for the video game in any language. */
export function usualRules(purpose: Purpose): Rules {
  const game = purpose === 'companion' ? undefined : gameOfLanguage();
  return game ? PRESETS[game] : FIRST[purpose].rules;
}

/** The language's game does not take the place of one that has been played. */
function firstSetUp(purpose: Purpose): SetUp {
  const played = purpose === 'play' ? readyGame.value?.rules : undefined;
  return { ...FIRST[purpose], rules: played ?? usualRules(purpose) };
}

/** Its rules and dice are as they were last saved, by any tab. */
export function setUpFor(purpose: Purpose): SetUp {
  return setUps[purpose].value ?? firstSetUp(purpose);
}

export function changeSetUp(purpose: Purpose, change: Partial<SetUp>): void {
  setUps[purpose].value = { ...setUpFor(purpose), ...change };
  if (purpose === 'play' && readyGame.value) readyGame.value = null;
}

/** The set-ups that use some rules go over to others, or to a new state of them. An ending of their own goes along. */
export function replaceRules(old: Rules, next: Rules, store: () => void): void {
  const users = Object.values(setUps).flatMap((stored) =>
    stored.value?.rules.name === old.name ? [{ stored, setUp: stored.value }] : [],
  );
  store();
  for (const { stored, setUp } of users)
    stored.value = { ...setUp, rules: withChosenEnding(next, endingChosen(setUp.rules, old)) };
}

/** The set-ups that hold a die get another in its place, or none. The old one must still be in the stock. */
export function replaceDie(old: OwnDie, next: OwnDie | null): void {
  const isOld = ({ name }: OwnDie): boolean => name === old.name;
  const replaced = ({ dice, ...seat }: SeatChoice): SeatChoice => ({
    ...seat,
    dice: dice?.flatMap((die) => (isOld(die) ? (next ?? []) : die)),
  });
  for (const stored of Object.values(setUps))
    if (stored.value?.seats.some(({ dice }) => dice?.some(isOld)))
      stored.value = { ...stored.value, seats: stored.value.seats.map(replaced) };
}

export function changeDice(purpose: Purpose, seat: number, dice: readonly OwnDie[]): void {
  changeSetUp(purpose, {
    seats: setUpFor(purpose).seats.map((choice, at) => (at === seat ? { ...choice, dice } : choice)),
  });
}

/** What Play repeats. */
export function lastPlayed(): SetUp {
  return readyGame.value ?? setUpFor('play');
}

/** The name as typed. Otherwise a lone person is this device's own player, and so is the first of several once they have a name. */
export function shownName(seats: readonly SeatChoice[], seat: number): string {
  const { kind, name } = seats[seat] as SeatChoice;
  const isTaken = seats.some((other) => isSamePerson(other.name.trim(), ownName()));
  const isOwn =
    seat === lonePersonAt(seats) || (givenName() !== null && seat === seats.findIndex(isPerson) && !isTaken);
  return name.trim() || (isOwn ? ownName() : defaultName(kind, seat));
}

export function nameOf(seats: readonly SeatChoice[], seat: number): string {
  return cleanName(shownName(seats, seat));
}

/** Throws if a name will not do. */
export function seatsOf({ seats }: SetUp): Seat[] {
  return seats.map(({ kind, dice }, seat) => ({ kind, name: nameOf(seats, seat), dice }));
}
