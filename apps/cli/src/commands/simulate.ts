import { LIMITS, randomSeed } from '@zilch-dice/engine';
import { createAnyPlayer, Simulation, solverFor } from '@zilch-dice/engine/analysis';
import {
  counted,
  describeRules,
  formatAverage,
  formatPercent,
  parseWholeNumber,
  plainText,
} from '@zilch-dice/engine/text';
import { hasOpal } from '../game/set-up.js';
import { parseSeats, type RuleOptions, readRules } from '../options.js';
import { heading, table } from '../terminal/layout.js';
import { report, style } from '../terminal/output.js';
import { withProgress } from '../terminal/progress.js';

interface SimulateOptions extends RuleOptions {
  readonly players: string;
  readonly games: string;
  readonly seed?: string;
}

export async function run(options: SimulateOptions): Promise<void> {
  const { seed = randomSeed() } = options;
  const players = parseSeats(options.players).map(createAnyPlayer);
  const games = parseWholeNumber(options.games, 1, LIMITS.simulatedGames, '--games');
  const simulation = new Simulation({ players, games, seed, rules: await readRules(options) });
  const { rules } = simulation;
  if (hasOpal(players)) await withProgress('Solving', solverFor(rules, players.length));
  await withProgress('Playing', simulation);
  const result = simulation.finish();
  const rows = result.players.map(({ name, winRate, interval, pointsPerTurn, zilchRate }) => [
    name,
    formatPercent(winRate, 2),
    interval.map((bound) => (bound * 100).toFixed(2)).join('–'),
    formatAverage(pointsPerTurn),
    formatPercent(zilchRate, 1),
  ]);
  report({ ...result, seed }, () => [
    ...heading(`${counted(games, 'game')} of ${describeRules(rules)}`),
    ...table([['Player', 'Wins', '95% interval', 'Points a turn', 'Zilches'], ...rows]),
    '',
    style.dim(`  ${counted(result.turns, 'turn')}. Seats rotate, and a tie splits the win. Seed: ${plainText(seed)}`),
  ]);
}
