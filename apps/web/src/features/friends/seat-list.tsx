import { isPerson } from '@zilch-dice/engine/play';
import { t } from '@zilch-dice/engine/wording';
import type { SeatInfo, TableInfo } from '@zilch-dice/protocol';
import type { ComponentChildren, VNode } from 'preact';
import { inTurn, me } from '../../data/online/me.js';
import { ConfirmButton } from '../../ui/confirm-button.js';
import { ErrorLine } from '../../ui/error-line.js';
import { SeatMark } from '../../ui/player-name.js';
import type { SeatTag } from '../../ui/tag.js';
import { Tag } from '../../ui/tag.js';
import { useTask } from '../../ui/use-task.js';
import type { Visit } from './visit.js';

function isAway(seat: SeatInfo): boolean {
  return isPerson(seat) && !seat.connected && !seat.hasLeft;
}

/** The word beside a seat's name. At a relaxed table it is being there that is worth a word. */
export function presenceOf({ players, you, pace }: TableInfo, seat: number): SeatTag | null {
  const player = players[seat];
  if (!player || !isPerson(player)) return null;
  if (player.hasLeft) return 'left';
  if (seat === you) return 'you';
  if (pace === 'relaxed') return player.connected ? 'here' : null;
  return player.connected ? null : 'away';
}

/** Who is at the table. `controlFor` gives a seat's button, and someone with no seat can ask for one that is away. */
export function SeatList({ visit, controlFor }: { visit: Visit; controlFor(seat: number): ComponentChildren }): VNode {
  const info = visit.info.value;
  const { players, host, status, you, formerSeat, rematch } = info;
  const task = useTask();
  const askFor = (seat: number): void =>
    task.run(async () => {
      await inTurn(() => me.ensure());
      await visit.follower.sitAs(await me.at(visit.follower.api.id));
      await visit.follower.api.askForSeat(seat);
    });
  const mayAsk = you === null && formerSeat === null && rematch === null;
  return (
    <>
      <ul class="seat-list" aria-label={t('Players')} aria-live="polite">
        {players.map((player, seat) => (
          <li key={player.id}>
            <bdi>
              <SeatMark names={players.map(({ name }) => name)} seat={seat} />
              {player.name}{' '}
              {(
                [
                  presenceOf(info, seat),
                  seat === host && status === 'lobby' && 'host',
                  !isPerson(player) && 'computer',
                  player.bot && 'bot',
                ] as const
              ).map((tag) => tag && <Tag key={tag} tag={tag} />)}
            </bdi>
            {controlFor(seat)}
            {mayAsk && isAway(player) && info.asked !== seat && (
              <ConfirmButton
                label={t('This is me')}
                detail={player.name}
                question={t(
                  'If you are {name} and have lost the device that you played on, another player can let you back in.',
                  { name: player.name },
                )}
                consent={t('Ask for my seat')}
                tone="safe"
                onConfirm={() => askFor(seat)}
              />
            )}
          </li>
        ))}
      </ul>
      <ErrorLine text={task.error} />
    </>
  );
}
