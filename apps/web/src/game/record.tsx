import { type BankEvent, type GameEvent, type Snapshot, scoreSheet, type ZilchEvent } from '@zilch-dice/engine';
import { describeEvent, formatPoints } from '@zilch-dice/engine/text';
import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { DataTable } from '../ui/data-table.js';
import { DiceRow } from '../ui/die.js';
import { marked } from '../ui/mark.js';
import type { Session } from './session.js';

/** Only the latest rows are drawn until more are asked for, so that a game of 1,000 rounds stays quick. */
const PAGE = 100;

function useLatest(count: number): [first: number, more: VNode | false] {
  const [shown, setShown] = useState(PAGE);
  const more = count > shown && (
    <button type="button" class="button" onClick={() => setShown(shown * 4)}>
      Show earlier
    </button>
  );
  return [Math.max(0, count - shown), more];
}

function turnCell(turn: BankEvent | ZilchEvent | undefined, wins: boolean): ComponentChildren {
  if (turn?.type === 'zilch') return <span class="faint">{turn.penalty ? formatPoints(-turn.penalty) : 'zilch'}</span>;
  return turn && marked(formatPoints(turn.points), wins && 'wins the round', '●');
}

function totalCells({ players, leaders }: Snapshot): ComponentChildren[] {
  return players.map(({ total }, seat) =>
    marked(formatPoints(total), leaders.length < players.length && leaders.includes(seat) && 'leads', '★'),
  );
}

export function ScoreSheet({ session }: { session: Session }): VNode {
  const { names } = session;
  const snapshot = session.shown.value;
  const sheet = scoreSheet(snapshot.events, names.length);
  const [first, more] = useLatest(sheet.length);
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => box.current?.querySelector('.scrolls')?.scrollBy(0, 1e6), [sheet.length]);
  const rows = sheet
    .slice(first)
    .map(({ round, turns, winners }) => [
      round,
      ...names.map((_, seat) => turnCell(turns[seat], names.length > 1 && winners.includes(seat))),
    ]);
  return (
    <div class="sheet" ref={box}>
      {more}
      <DataTable
        label="Score sheet"
        headings={['Round', ...names]}
        rows={rows}
        footer={['Total', ...totalCells(snapshot)]}
      />
      {names.length > 1 && <small>A ● marks the winner of a round, and a ★ the leader.</small>}
    </div>
  );
}

export function Log({ events, names }: { events: readonly GameEvent[]; names: readonly string[] }): VNode {
  const [first, more] = useLatest(events.length);
  const entries = events.slice(first).map((event, index) => (
    <li key={first + index} data-event={event.type}>
      {event.type === 'roll' ? (
        <>
          <span>{names[event.seat]} rolls</span> <DiceRow dice={event.dice} />
        </>
      ) : (
        describeEvent(event, names)
      )}
    </li>
  ));
  // A reversed column starts, and stays, scrolled to its end.
  return (
    <section class="scrolls log" aria-label="Log" tabIndex={0}>
      <div>
        {more}
        {entries.length > 0 ? <ol>{entries}</ol> : <p class="faint">Every roll will be listed here.</p>}
      </div>
    </section>
  );
}
