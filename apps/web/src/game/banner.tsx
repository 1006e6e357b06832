import { type GameState, moverOf, needsOf, type RoundEvent, type Shortfall, type TableView } from '@zilch-dice/engine';
import { capitalise, describeNeeds, describeShortfall, formatPoints, namesOf } from '@zilch-dice/engine/text';
import type { ComponentChildren, VNode } from 'preact';
import { PlayerName } from '../ui/player-name.js';

/** Some players by name, each cut so that it can still be told from the others, and what they do. */
export function Named({
  state,
  seats,
  one,
  many,
}: {
  state: GameState;
  seats: readonly number[];
  one: string;
  many: string;
}): VNode {
  const names = namesOf(state);
  if (seats.length > 2) return <span class="named">{`${seats.length} players ${many}`}</span>;
  return (
    <span class="named">
      {seats.map((seat, at) => (
        <>
          {at > 0 && <span> and </span>}
          <PlayerName name={names[seat] ?? ''} among={names} />
        </>
      ))}
      <span>{seats.length === 1 ? one : ` ${many}`}</span>
    </span>
  );
}

export function Winners({ state, winners }: { state: GameState; winners: readonly number[] }): VNode {
  return (
    <Named
      state={state}
      seats={winners}
      one={state.players.length === 1 ? ' finishes!' : ' wins!'}
      many="share the win!"
    />
  );
}

/** Who took the latest round. */
export function LastRound({ view: { state, events } }: { view: TableView }): VNode | null {
  const last = events.findLast((event): event is RoundEvent => event.type === 'round');
  if (state.players.length === 1) return null;
  return (
    <p class="last-round">
      {last?.winners.length === 0 && `Nobody banked in round ${last.round}`}
      {last && last.winners.length > 0 && (
        <Named
          state={state}
          seats={last.winners}
          one={` takes round ${last.round}`}
          many={`share round ${last.round}`}
        />
      )}
    </p>
  );
}

interface TurnBannerProps {
  readonly state: GameState;
  readonly turn: number;
  readonly shortfall?: Shortfall | null;
  /** In place of the turn's points. */
  readonly figure?: ComponentChildren;
}

/** Whose turn it is, its points, and what the player still needs. */
export function TurnBanner({ state, turn, shortfall, figure = formatPoints(turn) }: TurnBannerProps): VNode {
  const needs = needsOf(state);
  const lines = describeNeeds(needs, turn);
  if (shortfall?.rule === 'minBank' && turn > 0) lines.unshift(describeShortfall(shortfall));
  return (
    <div class="banner">
      <h2 class="named">
        <PlayerName name={moverOf(state).name} among={namesOf(state)} />
        <span>’s {needs.isLastTurn ? 'last turn' : 'turn'}</span>
      </h2>
      <p class="turn-points">
        <span class="unseen">Turn points: </span>
        {figure}
      </p>
      <p class="goal">{capitalise(lines.join(' · '))}</p>
    </div>
  );
}

/** Between rounds, and at the end. */
export function PauseBanner({ view: { state, pending, events } }: { view: TableView }): VNode {
  const last = events.findLast((event): event is RoundEvent => event.type === 'round');
  return (
    <div class="banner">
      <h2>
        {pending.type === 'over' ? <Winners state={state} winners={pending.winners} /> : `Round ${state.round} is over`}
      </h2>
      {pending.type === 'round' && last && state.players.length > 1 && (
        <p class="goal">
          <Named state={state} seats={last.leaders} one=" leads" many="share the lead" />
        </p>
      )}
    </div>
  );
}
