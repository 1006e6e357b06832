// The one name of this terminal's own player.
import { LIMITS, type Seat } from '@zilch-dice/engine';
import { type GameSummary, withOwnName } from '@zilch-dice/engine/library';
import { cleanName, isPerson } from '@zilch-dice/engine/play';
import { defaultName } from '@zilch-dice/engine/wording';
import type { OwnName } from '@zilch-dice/protocol';
import * as v from 'valibot';
import { notePath, readNote, writeNote } from '../storage/notes.js';
import type { Prompter } from '../terminal/prompter.js';
import { lastSetUp } from './last-set-up.js';

const PATH = notePath('own-name');

export function ownName(): OwnName | null {
  return readNote(PATH, v.object({ name: v.string(), at: v.number() })) ?? null;
}

export function rememberOwnName(name: OwnName): void {
  writeNote(PATH, name);
}

function isMadeUp(name: string): boolean {
  return Array.from({ length: LIMITS.seats }, (_, seat) => defaultName('human', seat)).includes(name);
}

/** Who plays when nobody is named. Until there is an own name, it is the first person of the last set-up. */
export function playersName(): string {
  const typed = lastSetUp()?.seats.find(isPerson)?.name;
  return ownName()?.name ?? (typed && !isMadeUp(typed) ? typed : defaultName('human', 0));
}

/** The first name that is typed for a lone person becomes the own name, and gives way to any linked device's. */
export function adoptLoneName(seats: readonly Seat[]): void {
  const [first, ...others] = seats.filter(isPerson);
  if (first && others.length === 0 && !isMadeUp(first.name) && !ownName()) rememberOwnName({ name: first.name, at: 1 });
}

export async function askOwnName(prompter: Prompter): Promise<string> {
  const usual = playersName();
  const answer = await prompter.askToSetUp(`Your name? [${usual}]`, (text) => text && cleanName(text));
  if (answer && answer !== ownName()?.name) rememberOwnName({ name: answer, at: Date.now() });
  return answer || usual;
}

/** Gives a function that puts a game which was played alone, with no name, under the own name. */
export function ownNaming(): <Game extends GameSummary>(game: Game) => Game {
  const own = ownName();
  return (game) => (own ? withOwnName(game, own.name, isMadeUp) : game);
}
