import { saveGame, type ZilchGame } from '@zilch-dice/engine';
import { describeRung, formatAccuracy } from '@zilch-dice/engine/coach';
import { isTested } from '@zilch-dice/engine/library';
import { hasOwnDice, isPerson } from '@zilch-dice/engine/play';
import { solveInBackground } from '../solver/solver.js';
import { paragraph } from '../terminal/layout.js';
import { say } from '../terminal/output.js';

/** The question after a game waits no longer than this for a figure. The work goes on, and is kept for the next game. */
const PATIENCE_MS = { accuracy: 5000, rung: 1500 };

function within<T>(milliseconds: number, work: Promise<T | undefined>): Promise<T | undefined> {
  return new Promise((resolve) => {
    const timer = setTimeout(resolve, milliseconds, undefined);
    void work.then(resolve).finally(() => clearTimeout(timer));
  });
}

export async function sayAccuracy(game: ZilchGame): Promise<void> {
  const { players, rules } = game.state;
  const digests = await within(
    PATIENCE_MS.accuracy,
    solveInBackground((solver) => solver.digest(saveGame(game))),
  );
  const people = players.flatMap((player, seat) => {
    const digest = digests?.[seat];
    return isPerson(player) && isTested(digest) ? { name: player.name, accuracy: digest.accuracy } : [];
  });
  // The computers are measured with ordinary dice.
  const isCompared = people.length > 0 && !hasOwnDice(game.state);
  const yardsticks =
    isCompared &&
    (await within(
      PATIENCE_MS.rung,
      solveInBackground((solver) => solver.yardsticks(rules, players.length > 1)),
    ));
  for (const { name, accuracy } of people) {
    const rung = yardsticks ? `, ${describeRung(accuracy, yardsticks)}` : '';
    say(...paragraph(`${name}'s accuracy: ${formatAccuracy(accuracy)}${rung}.`, '  '));
  }
}
