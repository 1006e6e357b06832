import { LIMITS, type OwnDice, type Rules, resolveRules, type Seat } from '@zilch-dice/engine';
import { type GameSummary, withOwnName } from '@zilch-dice/engine/library';
import { isPerson, PLAYER_KINDS } from '@zilch-dice/engine/play';
import { formatDie, readStoredDie } from '@zilch-dice/engine/rules';
import { defaultName } from '@zilch-dice/engine/wording';
import type { OwnName } from '@zilch-dice/protocol';
import * as v from 'valibot';
import { notePath, readNote, writeNote } from '../storage/notes.js';

export interface ChosenSeat extends Seat {
  readonly dice?: OwnDice | undefined;
}

export interface LastSetUp {
  readonly seats: readonly ChosenSeat[];
  readonly rules: Rules;
  readonly realDice: boolean;
}

const PATH = notePath('last-table');

/** The seats and rules that were last chosen from the menu. */
export function lastSetUp(): LastSetUp | undefined {
  const dice = v.optional(v.array(v.pipe(v.unknown(), v.transform(readStoredDie))));
  const seat = v.object({ kind: v.picklist(PLAYER_KINDS), name: v.string(), dice });
  const seats = v.pipe(v.array(seat), v.minLength(1), v.maxLength(LIMITS.seats));
  const rules = v.pipe(
    v.looseObject({}),
    v.transform((file) => resolveRules(file)),
  );
  return readNote(PATH, v.object({ seats, rules, realDice: v.boolean() }));
}

/** The first name that a lone person types becomes this terminal's own, and gives way to any linked device's. */
export function rememberSetUp(setUp: LastSetUp): void {
  const { typed, isAlone } = firstPersonIn(setUp.seats);
  if (typed && isAlone && !ownName()) rememberOwnName({ name: typed, at: 1 });
  writeNote(PATH, { ...setUp, seats: setUp.seats.map((seat) => ({ ...seat, dice: seat.dice?.map(formatDie) })) });
}

const NAME = notePath('own-name');

/** What this terminal's player is called online, and on their linked devices. */
export function ownName(): OwnName | null {
  return readNote(NAME, v.object({ name: v.string(), at: v.number() })) ?? null;
}

export function rememberOwnName(name: OwnName): void {
  writeNote(NAME, name);
}

function isMadeUp(name: string): boolean {
  return Array.from({ length: LIMITS.seats }, (_, seat) => defaultName('human', seat)).includes(name);
}

/** The name that was typed for the first person, and whether they are the only one. */
function firstPersonIn(seats: readonly Seat[] = []): { typed: string | undefined; isAlone: boolean } {
  const [first, ...others] = seats.filter(isPerson);
  return { typed: first && !isMadeUp(first.name) ? first.name : undefined, isAlone: others.length === 0 };
}

/** Who plays when nobody is named. Keeping score for other people does not make one of them this terminal's player. */
export function lastPersonsName(): string {
  const { typed, isAlone } = firstPersonIn(lastSetUp()?.seats);
  return (isAlone ? typed : undefined) ?? ownName()?.name ?? typed ?? defaultName('human', 0);
}

/** Gives a function that puts a game which was played alone, with no name, under this terminal's own. */
export function ownNaming(): <Game extends GameSummary>(game: Game) => Game {
  const own = ownName();
  return (game) => (own ? withOwnName(game, own.name, isMadeUp) : game);
}
