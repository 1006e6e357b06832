import { createPlayer, type Player, type RulesInput, withEnding } from '@zilch-dice/engine';
import { OptimalComputer, PointsComputer, simulate } from '@zilch-dice/engine/analysis';

/** One table of each sort that the solver only estimates. */
const TABLES: readonly (readonly [name: string, rules: RulesInput, seats: number])[] = [
  ['`facebook`, 2 players', 'facebook', 2],
  ['`playr`, 2 players', 'playr', 2],
  ['`farkle`, 3 players', 'farkle', 3],
  ['`kingdom-come`, 4 players', 'kingdom-come', 4],
  ['`zilch --rounds 21`', withEnding('zilch', { rounds: 21 }), 2],
  ['`kingdom-come --target 20050`', withEnding('kingdom-come', { target: 20_050 }), 2],
  ['`high-stakes`, 2 players', 'high-stakes', 2],
  ['`five-dice`, 3 players', 'five-dice', 3],
];

/** The closer the rival, the more games it takes to tell them apart. */
const GAMES = { points: 12_000, standard: 2000, timid: 2000, aggressive: 1000 };

/** Prints Opal's win rate, with its 95% margin, against tables full of one rival. */
export function printStrength(): void {
  const percent = (share: number): string => (share * 100).toFixed(1);
  console.log(`| Table | Even share | ${Object.keys(GAMES).join(' | ')} |\n${'|---'.repeat(6)}|`);
  for (const [name, rules, seats] of TABLES) {
    const cells = Object.entries(GAMES).map(([kind, games]) => {
      const rival = (): Player => (kind === 'points' ? new PointsComputer(kind) : createPlayer({ kind, name: kind }));
      const players = [new OptimalComputer(), ...Array.from({ length: seats - 1 }, rival)];
      const { winRate = 0, interval = [0, 0] } = simulate({ rules, players, games, seed: 'bench' }).players[0] ?? {};
      return `${percent(winRate)} ± ${percent((interval[1] - interval[0]) / 2)}`;
    });
    console.log(`| ${name} | ${percent(1 / seats)} | ${cells.join(' | ')} |`);
  }
}
