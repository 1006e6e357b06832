import { t, tAs } from '@zilch-dice/engine/wording';
import { howLongKept, linkTo, seatToAct } from '@zilch-dice/protocol';
import type { VNode } from 'preact';
import { serverForOthers } from '../../data/online/server.js';
import type { Session } from '../../table/session/session.js';
import { ConfirmButton } from '../../ui/confirm-button.js';
import { ErrorLine } from '../../ui/error-line.js';
import { Invitation } from '../../ui/invitation.js';
import { ShareButton } from '../../ui/share.js';
import { useTask } from '../../ui/use-task.js';
import { PushSwitch } from './being-told.js';
import { ReactionsSwitch } from './reactions.js';
import { SeatList } from './seat-list.js';
import type { Visit } from './visit.js';

/** The Players panel of an online game. */
export function OnlinePlayers({ visit, session }: { visit: Visit; session: Session }): VNode {
  const { you, players } = visit.info.value;
  const { api } = visit.follower;
  const { state, waitsFor } = session.view;
  const task = useTask();
  const isPlaying = you !== null && state.phase !== 'over' && !state.players[you]?.hasLeft;
  const awaited = isPlaying && waitsFor === 'elsewhere' && state.players[seatToAct(state) ?? -1];
  const link = linkTo({ server: serverForOthers(), id: api.id });
  const controlFor = (seat: number): VNode | false =>
    isPlaying &&
    seat === you && (
      <ConfirmButton
        label={tAs('give up a seat', 'Leave')}
        consent={t('Yes, leave')}
        question={t('You take no more turns, and cannot win.')}
        onConfirm={() => task.run(() => api.removeSeat(seat, { players }))}
      />
    );
  return (
    <>
      <SeatList visit={visit} controlFor={controlFor} />
      <ErrorLine text={task.error} />
      {awaited && (
        <ShareButton
          label={t('Send {name} a message', { name: awaited.name })}
          text={t('It is your move in our game of Zilch: {link}', { link })}
          prefersSheet
        />
      )}
      {isPlaying && <PushSwitch />}
      <ReactionsSwitch />
      <a class="button" href="#/devices">
        {t('Play on another device too')}
      </a>
      <h2>{t('Let someone watch')}</h2>
      <Invitation label={t('Link to this table')} link={link} />
      <small>{howLongKept()}</small>
    </>
  );
}
