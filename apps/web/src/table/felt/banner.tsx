import {
  type GameState,
  leadersOf,
  moverOf,
  needsOf,
  type RoundEvent,
  type Shortfall,
  type TableView,
  winnersOf,
} from '@zilch-dice/engine';
import { countStaying, hasAnyScore } from '@zilch-dice/engine/play';
import { formatPoints } from '@zilch-dice/engine/text';
import {
  capitalise,
  describeNeeds,
  describeShortfall,
  hasRoundWinners,
  listWords,
  t,
} from '@zilch-dice/engine/wording';
import type { ComponentChildren, VNode } from 'preact';
import { isYou } from '../../data/storage/names.js';
import { Key } from '../../ui/action-button.js';
import { Button } from '../../ui/buttons.js';
import { rich } from '../../ui/rich.js';
import type { Session } from '../session/session.js';

/** A name longer than this is set in smaller type, as it is never cut. */
const LONG_NAME = 14;

/** Some players by name, or by number if they are many. */
function aboutSeats(state: GameState, seats: readonly number[]): { names: string; count: number } {
  const [count, names] = [seats.length, seats.map((seat) => state.players[seat]?.name ?? '')];
  return {
    names: count > 2 ? t('{count, plural, one {# player} other {# players}}', { count }) : listWords(names),
    count,
  };
}

export function announceWinners(state: GameState): string {
  if (!hasAnyScore(state)) return t('Nobody scored');
  const winners = aboutSeats(state, winnersOf(state));
  return state.players.length === 1
    ? t('{name} finishes!', { name: winners.names })
    : t('{names} {count, plural, one {wins} other {share the win}}!', winners);
}

function describeRound(state: GameState, { winners, round }: RoundEvent): string {
  return winners.length === 0
    ? t('Nobody banked in round {round}', { round })
    : t('{names} {count, plural, one {takes} other {share}} round {round}', { ...aboutSeats(state, winners), round });
}

/** Who took the latest round. */
export function LastRound({ view: { state, events } }: { view: TableView }): VNode | null {
  const last = events.findLast((event): event is RoundEvent => event.type === 'round');
  return hasRoundWinners(state) ? <p class="last-round">{last && describeRound(state, last)}</p> : null;
}

function WhoseTurn({ name, isYours, isLast }: { name: string; isYours?: boolean; isLast?: boolean }): VNode {
  if (isYours || isYou(name)) return <h2>{isLast ? t('Your last turn') : t('Your turn')}</h2>;
  const values = { name: <bdi>{name}</bdi> };
  return (
    <h2 class={name.length > LONG_NAME ? 'long' : undefined}>
      {isLast ? rich('{name}’s last turn', values) : rich('{name}’s turn', values)}
    </h2>
  );
}

interface TurnBannerProps {
  readonly state: GameState;
  readonly turn: number;
  readonly isYours?: boolean;
  readonly shortfall?: Shortfall | null;
  /** In place of the turn's points. */
  readonly figure?: ComponentChildren;
}

/** Whose turn it is, its points, and what the player still needs. */
export function TurnBanner(props: TurnBannerProps): VNode {
  const { state, turn, isYours, shortfall, figure = formatPoints(turn) } = props;
  const [{ name }, needs] = [moverOf(state), needsOf(state)];
  const lines = describeNeeds(needs, turn);
  if (shortfall?.rule === 'minBank' && turn > 0) lines.unshift(describeShortfall(shortfall));
  return (
    <div class="banner">
      <WhoseTurn name={name} isYours={isYours} isLast={needs.isLastTurn} />
      <p class="turn-points">
        <span class="unseen">{t('Turn points:')} </span>
        {figure}
      </p>
      <p class="goal">{capitalise(lines.join(' · '))}</p>
    </div>
  );
}

/** Names whose dice are on the felt, for the moment that they stay there after the turn. */
export function EndedBanner({ name, isYours }: { name: string; isYours: boolean }): VNode {
  return (
    <div class="banner">
      <h2 class={name.length > LONG_NAME ? 'long' : undefined}>
        {isYours || isYou(name) ? t('Your dice') : rich('{name}’s dice', { name: <bdi>{name}</bdi> })}
      </h2>
    </div>
  );
}

/** Between rounds, and at the end. Finishing is for good, so its button is far from any that is tapped in a hurry. */
export function PauseBanner({ session }: { session: Session }): VNode {
  const { state, waitsFor } = session.view;
  const isOver = state.phase === 'over';
  return (
    <div class="banner">
      <h2>{isOver ? announceWinners(state) : t('Round {round} is over', state)}</h2>
      {waitsFor === 'here' && (
        <Button aria-keyshortcuts="N" onClick={() => void session.send({ type: 'stop' })}>
          {t('Finish the game')} <Key name="N" />
        </Button>
      )}
      {!isOver && leadersOf(state).length < countStaying(state) && (
        <p class="goal">
          {t('{names} {count, plural, one {leads} other {share the lead}}', aboutSeats(state, leadersOf(state)))}
        </p>
      )}
    </div>
  );
}
