import { isWin } from '@zilch-dice/engine/library';
import { isPerson } from '@zilch-dice/engine/play';
import { formatPoints } from '@zilch-dice/engine/text';
import { describeWinners, t, tAs } from '@zilch-dice/engine/wording';
import type { ClubGame, ClubInfo } from '@zilch-dice/protocol';
import type { ComponentChildren, VNode } from 'preact';
import { Mark } from '../../ui/mark.js';
import { PlayerName } from '../../ui/player-name.js';
import { Tag } from '../../ui/tag.js';
import { namesIn } from './words.js';

interface GameCardProps {
  readonly club: ClubInfo;
  readonly game: ClubGame;
  /** Before the game's own state, such as its table or its date. */
  readonly label?: string;
  /** Makes the whole card a link to this route. */
  readonly path?: string;
  readonly children?: ComponentChildren;
}

/** How a game stands: each total, and whose turn it is or who won. */
export function GameCard({ club, game, label, path, children }: GameCardProps): VNode {
  const names = namesIn(club, game);
  const winners = [...names.keys()].filter((seat) => isWin(game, seat));
  const state = game.isOver ? describeWinners(winners, names) : t('Round {round}', game);
  return (
    <article class={game.isOver ? 'card game-card' : 'card game-card in-progress'}>
      <header>
        <h2>{path ? <a href={`#/${path}`}>{state}</a> : state}</h2>
        <small>
          {label}{' '}
          {!game.counts && <span class="tag away">{tAs('a tag on a game that does not count', 'set aside')}</span>}
        </small>
      </header>
      <ul aria-label={t('Scores')}>
        {game.players.map((player, seat) => (
          <li key={seat} aria-current={seat === game.mover}>
            <PlayerName names={names} seat={seat}>
              {game.members[seat] === null && <Tag tag={isPerson(player) ? 'guest' : 'computer'} />}
              {player.hasLeft && <Tag tag="left" />}
            </PlayerName>
            <b>
              {winners.includes(seat) && <Mark symbol="★" meaning={t('Winner')} />} {formatPoints(player.total)}
            </b>
          </li>
        ))}
      </ul>
      {children}
    </article>
  );
}
