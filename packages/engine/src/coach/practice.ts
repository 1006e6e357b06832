import { SeededRandom } from '../dice/seeded-random.js';
import { ZilchGame } from '../game/zilch-game.js';
import { lastTurnsAfter, totalToBeat } from '../play/order.js';
import type { GameState, Position } from '../play/state.js';
import { hasOwnDice, offerOf } from '../play/turn.js';
import { mayTakeOver } from '../play/turn-rules.js';
import { StandardComputer } from '../players/standard-computer.js';
import { TimidComputer } from '../players/timid-computer.js';
import { type Rules, targetOf } from '../rules/rules.js';
import { headroomOf } from '../scoring/banking.js';
import type { SeatDice } from '../scoring/resolve-dice.js';
import type { Solvers } from '../solver/solvers.js';
import { type Advice, answer, withGrounds } from './advice.js';
import { drawLessons } from './lessons.js';
import { positionIn } from './position.js';
import type { Puzzle } from './puzzle.js';
import { type FullQuestion, questionAt } from './question.js';
import { alternativeOf, LESSONS, type Lesson, reasonFor } from './reason.js';
import { inUsualTerms } from './severity.js';

/** Short games are played more often, until they have given enough turns to choose among. */
const GAMES = { least: 6, most: 30, turns: 48 };
const MOST_ROUNDS = 30;
/** A position takes far longer to solve than a roll takes to try in it. */
const POSITIONS_TRIED = 24;
const ROLLS_TRIED = 120;
/** What the natural alternative must cost for the answer to be clear, and beyond what a plain answer is obvious. */
const MARGINS = { win: { clear: 0.003, obvious: 0.025 }, points: { clear: 15, obvious: 150 } } as const;
const PLAIN_LESSONS: readonly Lesson[] = ['dice', 'points', 'risk', 'rollOn', 'offer'];

type Roll = Omit<FullQuestion, 'rules' | 'position'>;

/**
 * A position with one clearly best move, whose reason is drawn evenly from those that the rules allow, and more often
 * from the lessons that were `missed`, or mostly from one `focus`. Null if these rules hardly ever give one.
 * `dice` are the mover's, and then the rival's.
 */
export function freshPuzzle(
  rules: Rules,
  seed: string,
  solvers: Solvers,
  missed: readonly string[] = [],
  dice: readonly SeatDice[] = [],
  focus?: Lesson,
): Puzzle | null {
  const random = new SeededRandom(seed);
  const lessons = drawLessons(rules, missed, random, focus);
  const { positions, rolls } = playedOut(rules, seed, dice);
  for (const lesson of lessons) {
    const places = positions.filter((position) => suits(lesson, rules, position));
    const fitting = rolls.filter(({ offer }) => Boolean(offer) === (lesson === 'offer'));
    for (const position of sample(places, POSITIONS_TRIED, random)) {
      const solver = solvers.at(rules, position, 'coach');
      const headroom = headroomOf(rules, position.players[position.seat]!);
      for (const roll of sample(fitting, ROLLS_TRIED, random)) {
        if (roll.turn >= headroom || (roll.offer && !mayTakeOver(rules, position, roll.offer))) continue;
        const question = { ...roll, rules, position };
        if (!teaches(withGrounds(solver, position, answer(solver, question)), lesson)) continue;
        return {
          id: seed,
          lesson,
          names: position.players.map((_, at) => (at === position.seat ? 'You' : 'Rival')),
          question,
        };
      }
    }
  }
  return null;
}

function teaches(advice: Advice, lesson: Lesson): boolean {
  const [best, second] = advice.moves;
  const other = alternativeOf(advice);
  if (!best || !second || !other) return false;
  const { clear, obvious } = MARGINS[advice.objective];
  const cost = inUsualTerms(best.value - other.value, advice);
  if (cost < clear || inUsualTerms(best.value - second.value, advice) < clear / 2) return false;
  if (cost > obvious && PLAIN_LESSONS.includes(lesson)) return false;
  return LESSONS[reasonFor(advice, other).kind] === lesson;
}

/** Where a lesson is worth looking for. */
function suits(lesson: Lesson, rules: Rules, position: Position): boolean {
  const { total, melded, zilches } = position.players[position.seat]!;
  const rival = totalToBeat(position);
  const isLate = (points: number): boolean =>
    lastTurnsAfter(rules, position) !== null || points >= 0.8 * (targetOf(rules) ?? Number.POSITIVE_INFINITY);
  if (lesson === 'meld') return !melded;
  if (lesson === 'penalty') return zilches + 1 === rules.penalty?.after;
  if (lesson === 'behind') return total < 0.8 * rival && !isLate(rival);
  if (lesson === 'ahead') return total > rival;
  if (lesson === 'rival') return isLate(rival);
  return lesson !== 'finish' || isLate(total);
}

/** The scores and the rolls of some games between Stan and Tim, so that a puzzle is made of what really comes up. */
function playedOut(rules: Rules, seed: string, dice: readonly SeatDice[]): { positions: Position[]; rolls: Roll[] } {
  const positions: Position[] = [];
  const rolls: Roll[] = [];
  for (let number = 0; number < (positions.length < GAMES.turns ? GAMES.most : GAMES.least); number++) {
    const players = [new StandardComputer(), new TimidComputer()];
    const game = new ZilchGame({
      rules,
      dice,
      seed: `${seed}/${number}`,
      players: number % 2 ? players : players.toReversed(),
    });
    // With own dice, only the first seat's positions and rolls are the mover's.
    const isMovers = (state: GameState): boolean => state.seat === 0 || !hasOwnDice(state);
    while (!game.isOver && game.state.round <= MOST_ROUNDS) {
      if (offerOf(game.state)) rolls.push(questionAt(game.state, []));
      if (game.state.phase === 'turn' && isMovers(game.state)) positions.push(positionIn(game.state));
      if (game.playTurn().length === 0) game.apply({ type: 'continue' });
    }
    for (const { before, action } of game.steps) {
      if (action.type === 'roll' && isMovers(before)) rolls.push(questionAt(before, action.dice!));
    }
  }
  return { positions, rolls };
}

function* sample<T>(items: readonly T[], most: number, random: SeededRandom): Generator<T> {
  const left = [...items];
  for (let taken = 0; taken < most && left.length > 0; taken++) yield* left.splice(random.below(left.length), 1);
}
