import type {
  BankEvent,
  GameEvent,
  GameState,
  KeepEvent,
  OwnDie,
  Position,
  ScorePart,
  TableView,
  ZilchEvent,
} from '@zilch-dice/engine';
import { endsTurn, hasOwnDice, isPerson, type Kept } from '@zilch-dice/engine/play';
import { diceAt } from '@zilch-dice/engine/rules';

/** The latest turn as it lies on the table. It is that turn until the next one's first roll. */
export interface TurnView {
  /** Differs from roll to roll. */
  readonly rollId: number;
  readonly roll: readonly number[];
  /** Only in a game with own dice: where in the player's set the rolled dice are, and what they are. */
  readonly inHand?: readonly number[] | undefined;
  readonly own?: readonly OwnDie[] | undefined;
  /** The keep from that roll, once it is made. */
  readonly keep: KeepEvent | null;
  /** What is set aside since a full hand was last rolled, oldest first. */
  readonly aside: readonly (ScorePart & { readonly own?: readonly (OwnDie | undefined)[] })[];
  readonly end: BankEvent | ZilchEvent | null;
}

export const NO_TURN: TurnView = { rollId: -1, roll: [], keep: null, aside: [], end: null };

function isOfATurn(event: GameEvent): boolean {
  return endsTurn(event) || ['roll', 'keep', 'piggyback'].includes(event.type);
}

/** Which of a seat's dice some places are. */
export function rolledBy(
  { players }: Position,
  seat: number,
  inHand: TurnView['inHand'],
): Pick<TurnView, 'inHand' | 'own'> {
  return { inHand, own: inHand && diceAt(players[seat]?.dice, inHand) };
}

/** The roll that a state waits on, before any of it is kept. */
export function rollIn(state: GameState): TurnView {
  return { ...NO_TURN, roll: state.roll, ...rolledBy(state, state.seat, state.inHand) };
}

function partsKept({ parts, which }: KeepEvent, view: TurnView): TurnView['aside'] {
  const places = placesOf({ keep: parts.flatMap(({ dice }) => dice), which }, view);
  return parts.map((part) => ({ ...part, own: places.splice(0, part.dice.length).map((place) => view.own?.[place]) }));
}

/** How the felt lies after these events of one turn, which begin at place `first` among the game's. */
function rollsFrom(events: readonly GameEvent[], state: GameState, first = 0): TurnView {
  let view = NO_TURN;
  for (const [offset, event] of events.entries()) {
    if (event.type === 'roll') {
      const isFull = event.dice.length === state.rules.dice;
      const left = isFull ? [...event.dice.keys()] : view.inHand?.filter((place) => !view.keep?.which?.includes(place));
      const rolled = rolledBy(state, event.seat, hasOwnDice(state) ? left : undefined);
      view = {
        rollId: first + offset,
        roll: event.dice,
        ...rolled,
        keep: null,
        aside: isFull ? [] : view.aside,
        end: null,
      };
    } else if (event.type === 'keep')
      view = { ...view, keep: event, aside: [...view.aside, ...partsKept(event, view)] };
    else if (endsTurn(event)) view = { ...view, end: event };
  }
  return view;
}

/** In a game with own dice, those thrown in the latest roll up to this place among its events. */
export function diceThrown({ events, state }: TableView, place: number): TurnView['own'] {
  if (!hasOwnDice(state)) return undefined;
  const isFullRoll = (event: GameEvent, at: number): boolean =>
    at <= place && event.type === 'roll' && event.dice.length === state.rules.dice;
  return rollsFrom(events.slice(events.findLastIndex(isFullRoll), place + 1), state).own;
}

export function turnView({ events, state }: TableView): TurnView {
  const last = events.findLastIndex(isOfATurn);
  const first = events.findLastIndex((event, index) => index < last && endsTurn(event)) + 1;
  const view = rollsFrom(events.slice(first, last + 1), state, first);
  // The dice of a player who left in mid-turn are cleared away.
  const roller = events[view.rollId];
  return !view.end && roller?.type === 'roll' && state.players[roller.seat]?.hasLeft ? NO_TURN : view;
}

/** The last roll of the turn that ends at this place among a game's events. None, if it was ended without its faces. */
export function lastRollBefore(events: readonly GameEvent[], place: number): readonly number[] {
  const end = events[place];
  if (end?.type === 'zilch') return end.dice;
  const earlier = events.findLast((event, at) => at < place && (event.type === 'roll' || endsTurn(event)));
  return earlier?.type === 'roll' ? earlier.dice : [];
}

/** How the latest turn of any of these seats ended. */
export function lastTurnOf(events: readonly GameEvent[], seats: readonly number[]): BankEvent | ZilchEvent | undefined {
  return events.findLast((event): event is BankEvent | ZilchEvent => endsTurn(event) && seats.includes(event.seat));
}

/**
 * The ends of turns that someone at this screen may have missed, oldest first. Computers' turns pass quickly, so they
 * hide neither a friend's move nor this screen's own zilch. A turn of its own that was skipped is always told.
 */
export function turnsToRecap({ events, state }: TableView, seatsHere: readonly number[]): (BankEvent | ZilchEvent)[] {
  const people = [...state.players.entries()].flatMap(([seat, player]) => (isPerson(player) ? seat : []));
  const [own, byPerson] = [lastTurnOf(events, seatsHere), lastTurnOf(events, people)];
  const isSkipped = own !== undefined && 'by' in own;
  const isSeen = byPerson === own && own?.type === 'bank' && !isSkipped;
  const latest = (isSeen ? undefined : byPerson) ?? events.findLast(endsTurn);
  return [...(isSkipped && own !== latest ? [own] : []), ...(latest ? [latest] : [])];
}

/** Where in a roll a keep's faces lie: for each, the first place not yet taken, among the dice that it names. */
export function placesOf({ keep, which }: Kept, { roll, inHand }: Pick<TurnView, 'roll' | 'inHand'>): number[] {
  const places: number[] = [];
  const isFree = (place: number): boolean =>
    !places.includes(place) && (which?.includes(inHand?.[place] ?? place) ?? true);
  for (const face of keep) places.push(roll.findIndex((die, place) => die === face && isFree(place)));
  return places;
}
