import { ranking, scoreSheet } from '@zilch-dice/engine';
import { describeEvent, describeWinners, formatPercent, formatPoints, plainText } from '@zilch-dice/engine/text';
import type { VNode } from 'preact';
import { go, replace } from '../router.js';
import { startGame } from '../state/games.js';
import { ActionButton } from '../ui/action-button.js';
import { DataTable } from '../ui/data-table.js';
import { DiceRow } from '../ui/die.js';
import { LineChart } from '../ui/line-chart.js';
import type { Session } from './session.js';

export function Ending({ session }: { session: Session }): VNode {
  const { game, names, id } = session;
  const { players, events, rules, realDice } = game;
  const sheet = scoreSheet(events, players.length);
  const { outcome, roll } = session.turn.value;
  const series = players.map(({ name, total }, seat) => ({
    name,
    values: [0, ...sheet.map(({ turns }) => turns[seat]?.total ?? total)],
  }));
  const rows = ranking(players, events).map(({ player, place, bestTurn, zilchRate }) => [
    `${place}. ${player.name}`,
    <b key="total">{formatPoints(player.total)}</b>,
    formatPoints(bestTurn),
    formatPercent(zilchRate),
  ]);
  const isSettling = session.isSettling.value;
  return (
    <>
      <section class="ending scrolls" aria-label="Result" tabIndex={0}>
        <div class="felt">
          <h2>{describeWinners(session.shown.value.leaders, names)}!</h2>
          {outcome && (
            <p class="recap">
              {roll.length > 0 && <DiceRow dice={roll} />}
              <span>Last turn: {describeEvent(outcome, names)}</span>
            </p>
          )}
        </div>
        <div class="card stack">
          <DataTable label="Final scores" headings={['Player', 'Total', 'Best turn', 'Zilch rate']} rows={rows} />
          <LineChart
            label="Totals by round"
            series={series}
            format={formatPoints}
            ends={['Start', `Round ${sheet.length}`]}
          />
          <small>
            Seed: <code>{plainText(game.seed)}</code>
          </small>
        </div>
      </section>
      <div class="controls">
        <ActionButton
          label="Review · luck or skill?"
          shortcut="V"
          tone="safe"
          isSettling={isSettling}
          onPress={() => go(`review/${id}`)}
        />
        <ActionButton
          label="Rematch · same table, new dice"
          shortcut="M"
          tone="go"
          isSettling={isSettling}
          onPress={() => replace(`game/${startGame(players, { rules, realDice })}`)}
        />
      </div>
    </>
  );
}
