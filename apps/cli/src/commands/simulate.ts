import { LIMITS, randomSeed } from '@zilch-dice/engine';
import { opalEstimatesNote, simulatedRules } from '@zilch-dice/engine/coach';
import { parseWholeNumber, plainText } from '@zilch-dice/engine/input';
import { isOpal } from '@zilch-dice/engine/play';
import { describeRules, formatPercent } from '@zilch-dice/engine/text';
import { counted, formatAverage } from '@zilch-dice/engine/wording';
import { type DiceOptions, readSets } from '../dice-options.js';
import { setLines } from '../game/dice-view.js';
import { parseSeats, type RuleOptions, readRules } from '../options.js';
import { askSolver } from '../solver/solver.js';
import { columns, heading } from '../terminal/layout.js';
import { report, say, style } from '../terminal/output.js';

interface SimulateOptions extends RuleOptions, DiceOptions {
  readonly players: string;
  readonly games: string;
  readonly seed?: string;
}

export async function run(options: SimulateOptions): Promise<void> {
  const { seed = randomSeed() } = options;
  const named = parseSeats(options.players);
  const games = parseWholeNumber(options.games, 1, LIMITS.simulatedGames, { name: '--games' });
  const rules = simulatedRules(await readRules(options));
  const sets = readSets(options, rules, named.length);
  const seats = named.map((seat, at) => ({ ...seat, dice: sets[at] }));
  if (seats.some(isOpal) && (await askSolver((solver) => solver.howOpalPlays(rules, sets))) === 'slow')
    say(opalEstimatesNote());
  const job = { seats, games, rules, seed };
  const result = named.some(({ module }) => module)
    ? await (await import('../own-players/simulate-here.js')).simulateHere(job)
    : await askSolver((solver) => solver.simulate(job));
  const rows = result.players.map(({ name, winRate, interval, pointsPerTurn, zilchRate }) => [
    name,
    formatPercent(winRate, 2),
    interval.map((bound) => (bound * 100).toFixed(2)).join('–'),
    formatAverage(pointsPerTurn),
    formatPercent(zilchRate, 1),
  ]);
  report({ ...result, seed }, () => [
    ...heading(`${counted(games, 'game')} of ${describeRules(rules)}`),
    ...setLines(result.players.map(({ name }, at) => ({ name, dice: sets[at] }))),
    ...columns([['Player', 'Wins', '95% interval', 'Points a turn', 'Zilches'], ...rows]),
    '',
    style.dim(`  ${counted(result.turns, 'turn')}. Seats rotate, and a tie splits the win. Seed: ${plainText(seed)}`),
  ]);
}
