// Which die showed which face, for a player who cannot tell their own dice apart.
import { cached } from '../base/cached.js';
import type { OwnDie } from '../dice/own-die.js';
import type { Action } from '../play/actions.js';
import type { GameEvent } from '../play/events.js';
import type { GameState } from '../play/state.js';
import { moverOf } from '../play/turn.js';
import { canShow, diceAt, faceOn } from '../scoring/faces.js';
import type { ZilchGame } from './zilch-game.js';

/** A roll's faces, in any order. The first `kept` of them were set aside. */
interface Throw {
  readonly faces: readonly number[];
  readonly kept: number;
}

/** For each throw, the place in the set of the die that showed each face. */
interface Casting {
  readonly chance: number;
  readonly places: readonly (readonly number[])[];
}

/** A 1 is taken for a wild face only where nothing else fits. */
const ONE_AS_WILD = 1e-12;

function chanceOf(die: OwnDie, face: number): number {
  if (!canShow(die, face)) return 0;
  const chance = (die.weights[(face || 1) - 1] ?? 0) / die.weights.reduce((sum, weight) => sum + weight);
  return faceOn(die, face) === face ? chance : chance * ONE_AS_WILD;
}

/** Every way to give some faces to different dice. */
function* pairings(
  set: readonly OwnDie[],
  free: readonly number[],
  faces: readonly number[],
): Generator<[number, number[]]> {
  const [face, ...rest] = faces;
  if (face === undefined) return yield [1, []];
  for (const place of free) {
    const chance = chanceOf(set[place] as OwnDie, face);
    if (chance === 0) continue;
    for (const [more, places] of pairings(
      set,
      free.filter((it) => it !== place),
      rest,
    ))
      yield [chance * more, [place, ...places]];
  }
}

function likeliest(set: readonly OwnDie[], hand: readonly number[], throws: readonly Throw[]): Casting | null {
  const known = new Map<string, Casting | null>();
  const from = (free: readonly number[], at: number): Casting | null => {
    const { faces, kept } = throws[at] ?? {};
    if (!faces) return { chance: 1, places: [] };
    let best: Casting | null = null;
    for (const [chance, places] of pairings(set, free, faces)) {
      const left = places.slice(kept).sort();
      const rest = cached(known, `${at} ${left}`, () => from(left, at + 1));
      if (rest && chance * rest.chance > (1 + 1e-9) * (best?.chance ?? 0))
        best = { chance: chance * rest.chance, places: [places, ...rest.places] };
    }
    return best;
  };
  return from(hand, 0);
}

/** The earlier rolls of the dice now in hand, back to the full hand's. */
function throwsSoFar({ hand, rules }: GameState, events: readonly GameEvent[]): Throw[] {
  if (hand.size === rules.dice) return [];
  const since = events.slice(
    events.findLastIndex((event) => event.type === 'roll' && event.dice.length === rules.dice),
  );
  const keeps = since.filter((event) => event.type === 'keep');
  return since
    .filter((event) => event.type === 'roll')
    .map(({ dice }, at) => {
      const [kept, rest] = [keeps[at]?.dice ?? [], [...dice]];
      for (const face of kept) rest.splice(rest.indexOf(face), 1);
      return { faces: [...kept, ...rest], kept: kept.length };
    });
}

function setOf(state: GameState): OwnDie[] {
  return diceAt(moverOf(state).dice, [...Array(state.rules.dice).keys()]);
}

/** Whether the mover's next roll can have these faces among its own, in some order, under any guess about this hand. */
export function mayBeRolled(state: GameState, events: readonly GameEvent[], faces: readonly number[]): boolean {
  const set = setOf(state);
  return likeliest(set, [...set.keys()], [...throwsSoFar(state, events), { faces, kept: faces.length }]) !== null;
}

/** A throw as the actions that make it: its roll in the order of the dice, and its keep. */
function actionsOfThrow(
  set: readonly OwnDie[],
  { faces, kept }: Throw,
  places: readonly number[],
): [roll: Action, keep: Action] {
  const cast = places.map((place, at) => ({ place, face: faceOn(set[place] as OwnDie, faces[at] as number) }));
  const [all = [], aside = []] = [cast, cast.slice(0, kept)].map((some) => some.toSorted((a, b) => a.place - b.place));
  return [
    { type: 'roll', dice: all.map(({ face }) => face) },
    { type: 'keep', dice: aside.map(({ face }) => face), which: aside.map(({ place }) => place) },
  ];
}

/** Some faces in the order in which the dice in hand were likeliest to show them. Null if they cannot have. */
export function likeliestOrder(state: GameState, faces: readonly number[]): number[] | null {
  const set = setOf(state);
  const [places] = likeliest(set, state.hand.places, [{ faces, kept: faces.length }])?.places ?? [];
  if (!places) return null;
  return places
    .toSorted((a, b) => a - b)
    .map((place) => faceOn(set[place] as OwnDie, faces[places.indexOf(place)] as number));
}

/**
 * The roll in which the mover's dice were likeliest to show some faces. Null if they cannot have. Where an earlier guess
 * about this hand cannot then have been right, its entries are first undone and made again with other dice.
 */
export function guessDice(
  { state, events, actions }: ZilchGame,
  faces: readonly number[],
): (Action | { type: 'undo' })[] | null {
  const alone = likeliestOrder(state, faces);
  if (alone) return [{ type: 'roll', dice: alone }];
  const [set, roll] = [setOf(state), { faces, kept: faces.length }];
  const throws = [...throwsSoFar(state, events), roll];
  const whole = likeliest(set, [...set.keys()], throws);
  if (!whole) return null;
  const entries = actions.slice(actions.findLastIndex((it) => it.type === 'roll' && it.dice?.length === set.length));
  let at = -1;
  const again = [...entries, { type: 'roll' } as const].map((entry) => {
    if (entry.type !== 'roll' && entry.type !== 'keep') return entry;
    at += Number(entry.type === 'roll');
    return actionsOfThrow(set, throws[at] as Throw, whole.places[at] ?? [])[entry.type === 'roll' ? 0 : 1];
  });
  return [...entries.map(() => ({ type: 'undo' }) as const), ...again];
}
