import { endsTurn, type GameEvent, type Snapshot } from '@zilch-dice/engine';
import { formatPoints } from '@zilch-dice/engine/text';
import type { VNode } from 'preact';
import { PlayerName } from '../ui/player-name.js';

function lastTurnOf(seat: number, events: readonly GameEvent[]): string {
  const turn = events.findLast((event) => endsTurn(event) && event.seat === seat);
  if (turn?.type === 'bank') return `+${formatPoints(turn.points)}`;
  return turn ? 'zilch' : '';
}

export function Scoreboard({ snapshot, events }: { snapshot: Snapshot; events: readonly GameEvent[] }): VNode {
  const { players, leaders, pending } = snapshot;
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
              {leaders.length < players.length && leaders.includes(seat) && (
                <span class="star" role="img" aria-label="leads">
                  ★
                </span>
              )}
            </strong>
            <small>{zilches > 1 ? `${last} ×${zilches}` : last}</small>
          </li>
        );
      })}
    </ul>
  );
}
