import { endsTurn, type GameEvent } from '@zilch-dice/engine';
import { formatPoints } from '@zilch-dice/engine/text';
import type { VNode } from 'preact';
import { Mark } from '../ui/mark.js';
import { PlayerName } from '../ui/player-name.js';
import type { Shown } from './shown.js';

function lastTurnOf(seat: number, events: readonly GameEvent[]): string {
  const turn = events.findLast((event) => endsTurn(event) && event.seat === seat);
  if (turn?.type === 'bank') return `+${formatPoints(turn.points)}`;
  return turn ? 'zilch' : '';
}

export function Scoreboard({ shown }: { shown: Shown }): VNode {
  const { players, leaders, pending, events } = shown;
  const mover = 'seat' in pending ? pending.seat : null;
  return (
    <ul class={`scoreboard seats-${players.length}`} aria-label="Scores">
      {players.map(({ name, total, zilches }, seat) => {
        const last = lastTurnOf(seat, events);
        return (
          <li key={name} class={`seat-${seat}`} aria-current={seat === mover}>
            <PlayerName name={name} />
            <strong>
              {formatPoints(total)}
              {leaders.length < players.length && leaders.includes(seat) && <Mark symbol="★" meaning="leads" />}
            </strong>
            <small>{zilches > 1 ? `${last} ×${zilches}` : last}</small>
          </li>
        );
      })}
    </ul>
  );
}
