import { LIMITS } from '@zilch-dice/engine';
import { isPerson } from '@zilch-dice/engine/play';
import { describeRules } from '@zilch-dice/engine/text';
import { t, tAs } from '@zilch-dice/engine/wording';
import { areEnoughToPlay, howLongKept, linkTo } from '@zilch-dice/protocol';
import type { VNode } from 'preact';
import { inTurn, me } from '../../data/online/me.js';
import { serverForOthers } from '../../data/online/server.js';
import { opponents } from '../../forms/opponents.js';
import { OwnNameField, takeOwnName } from '../../forms/own-name.js';
import { replace } from '../../platform/router.js';
import { DiceAtTable } from '../../table/dice-at-table.js';
import { RulesHelp } from '../../table/rules-help.js';
import { ActionButton } from '../../ui/action-button.js';
import { Button } from '../../ui/buttons.js';
import { ConfirmButton } from '../../ui/confirm-button.js';
import { ErrorLine } from '../../ui/error-line.js';
import { Invitation } from '../../ui/invitation.js';
import { Page } from '../../ui/page.js';
import { ShareButton } from '../../ui/share.js';
import { useTask } from '../../ui/use-task.js';
import { PushSwitch } from './being-told.js';
import { ConnectionStatus } from './connection-status.js';
import { LobbyDice } from './lobby-dice.js';
import { namePace } from './pace.js';
import { ReactionButtons } from './reactions.js';
import { SeatList } from './seat-list.js';
import { SeatRequests } from './seat-requests.js';
import type { Visit } from './visit.js';

export function Lobby({ visit }: { visit: Visit }): VNode {
  const { players, you, host, hostAway, rules, pace, ownDice } = visit.info.value;
  const { api } = visit.follower;
  const task = useTask();
  const [isSeated, hasRoom] = [you !== null, players.length < LIMITS.seats];
  const [isHost, standsIn] = [isSeated && you === host, isSeated && you !== host && hostAway];
  const hostName = players[host ?? -1]?.name;
  const link = linkTo({ server: serverForOthers(), id: api.id });
  const join = (event: SubmitEvent): void => {
    event.preventDefault();
    task.run(async () => visit.follower.sitAs(await inTurn(() => me.join(api.id, takeOwnName()))));
  };
  const remove = (seat: number): void =>
    task.run(async () => {
      await api.removeSeat(seat, { players });
      if (seat === you) replace('');
    });
  const controlFor = (seat: number): VNode | null => {
    const player = players[seat];
    if (!player || !(isHost || seat === you || (standsIn && seat === host))) return null;
    const { name } = player;
    if (!isPerson(player))
      return (
        <Button aria-label={t('Remove {name}', { name })} onClick={() => remove(seat)}>
          {t('Remove')}
        </Button>
      );
    // These ask first, since the rows move up under the finger when a seat goes.
    const words =
      seat === you
        ? {
            label: tAs('give up a seat', 'Leave'),
            question: t('You give up your seat at this table.'),
            consent: t('Yes, leave'),
          }
        : {
            label: t('Remove'),
            detail: name,
            question: t('{name} loses the seat, and is told that you did it.', { name }),
            consent: t('Yes, remove'),
          };
    return <ConfirmButton {...words} onConfirm={() => remove(seat)} />;
  };
  return (
    <Page
      title={hostName ? t("{name}'s table", { name: hostName }) : t('An empty table')}
      tabTitle={visit.call.value ?? undefined}
      subtitle={`${describeRules(rules)} · ${namePace(pace)}`}
    >
      <ConnectionStatus visit={visit} />
      <SeatRequests visit={visit} />
      {!isSeated && hasRoom && (
        <form class="card stack" onSubmit={join}>
          <OwnNameField />
          <button type="submit" class="action go">
            <strong>{t('Take a seat')}</strong>
          </button>
        </form>
      )}
      {!isSeated && !hasRoom && <p class="card">{t('This table is full. You can watch the game when it starts.')}</p>}
      {isHost && (
        <section class="card stack">
          <h2>{t('Invite your friends')}</h2>
          <Invitation label={t('Link to this table')} link={link} />
        </section>
      )}
      <section class="card stack">
        <h2>{t('At the table')}</h2>
        <SeatList visit={visit} controlFor={controlFor} />
        {isHost && hasRoom && (
          <fieldset class="chips" aria-label={t('Add a computer')}>
            {opponents().map(({ kind, label }) => (
              <button key={kind} type="button" onClick={() => task.run(() => api.addComputer(kind))}>
                + {label}
              </button>
            ))}
          </fieldset>
        )}
        {players.map(
          (player, seat) =>
            ownDice &&
            (seat === you || (isHost && !isPerson(player))) && (
              <LobbyDice key={player.id} visit={visit} player={player} />
            ),
        )}
        <ReactionButtons visit={visit} part="lobby" />
        {isSeated && <PushSwitch />}
        {isSeated && !isHost && hasRoom && <ShareButton label={t('Invite someone else')} text={link} prefersSheet />}
        <small>{howLongKept()}</small>
      </section>
      {!isSeated && <ErrorLine text={task.error} isCard />}
      {ownDice && <DiceAtTable players={players} isAlwaysShown />}
      <RulesHelp rules={rules} />
      {isSeated && (
        <div class="pinned stack">
          <ErrorLine text={task.error} isCard />
          {isHost || standsIn ? (
            <ActionButton
              tone="go"
              title={t('Start the game')}
              detail={standsIn ? t('the host is away') : undefined}
              isBusy={task.isRunning}
              refusal={areEnoughToPlay(players) ? null : t('waiting for a friend to join')}
              onPress={() => task.run(() => api.start())}
            />
          ) : (
            <ActionButton title={t('You have a seat')} refusal={t('waiting for the host to start')} />
          )}
        </div>
      )}
    </Page>
  );
}
