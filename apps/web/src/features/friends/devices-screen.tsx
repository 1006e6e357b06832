import { t } from '@zilch-dice/engine/wording';
import { deviceLink, LINK_MINUTES, readDeviceLink } from '@zilch-dice/protocol';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { inTurn, me } from '../../data/online/me.js';
import { shareOwnName } from '../../data/online/own-name.js';
import { onlineProblem, serverForOthers } from '../../data/online/server.js';
import { attemptAsync } from '../../platform/attempt.js';
import { showNotice } from '../../platform/messages.js';
import { Problem } from '../../platform/problem.js';
import { Button } from '../../ui/buttons.js';
import { ConfirmButton } from '../../ui/confirm-button.js';
import { ErrorLine } from '../../ui/error-line.js';
import { Field } from '../../ui/fields.js';
import { Invitation } from '../../ui/invitation.js';
import { Page, ProblemPage } from '../../ui/page.js';
import { rich } from '../../ui/rich.js';
import { LinkField, ShareButton } from '../../ui/share.js';
import { useTask } from '../../ui/use-task.js';
import { PushSwitch } from './being-told.js';
import { linkThisDevice } from './link-screen.js';
import './online.css';

const LOOK_MS = 2000;

function OfferCode(): VNode {
  const [offer, setOffer] = useState<{ code: string; devices: number; until: number } | null>(null);
  const task = useTask();
  const code = offer?.code;
  const make = async (): Promise<void> => {
    const code = await inTurn(() => me.linkCode());
    await shareOwnName();
    setOffer({ code, devices: await me.countDevices(), until: Date.now() + LINK_MINUTES * 60_000 });
  };
  useEffect(() => {
    if (!offer) return undefined;
    const look = async (): Promise<void> => {
      const isUsed = ((await attemptAsync(() => me.countDevices())).value ?? 0) > offer.devices;
      if (isUsed) showNotice(t('Your other device is linked.'));
      if (isUsed || Date.now() > offer.until) setOffer(null);
    };
    const timer = setInterval(() => void look(), LOOK_MS);
    return () => clearInterval(timer);
  }, [offer]);
  return (
    <section class="card stack">
      <h2>{t('Play on another device too')}</h2>
      {code ? (
        <>
          <p>
            {rich(
              'On the other device, scan this, or type the code under {screen}. It works once, for {minutes, plural, one {# minute} other {# minutes}}. Keep it to yourself.',
              { screen: <b>{t('Your devices')}</b>, minutes: LINK_MINUTES },
            )}
          </p>
          <output class="device-code" aria-label={t('Your code')}>
            {code}
          </output>
          <Invitation label={t('Link for your other device')} link={deviceLink(serverForOthers(), code)} />
        </>
      ) : (
        <p>{t('Both will have all your online tables and their finished games. You need no account.')}</p>
      )}
      <Button tone={code ? undefined : 'safe'} onClick={() => task.run(make)}>
        {code ? t('Make a new code') : t('Show a code')}
      </Button>
      <ErrorLine text={task.error} />
    </section>
  );
}

function EnterCode(): VNode {
  const [typed, setTyped] = useState('');
  const task = useTask();
  const submit = (event: SubmitEvent): void => {
    event.preventDefault();
    task.run(async () => {
      if (!typed.trim()) throw new Problem(t('Type the code that your other device shows.'));
      await linkThisDevice(readDeviceLink(typed)?.code ?? typed);
    });
  };
  return (
    <form class="card stack" onSubmit={submit}>
      <h2>{t('Have a code?')}</h2>
      <Field
        label={t('The code from your other device, or your recovery link')}
        value={typed}
        enter="go"
        error={task.error}
        note={t('Use only one that you made yourself.')}
        onInput={setTyped}
      />
      <button type="submit" class="button">
        {t('Link this device')}
      </button>
    </form>
  );
}

function Recovery(): VNode {
  const [link, setLink] = useState<string | null>(null);
  const task = useTask();
  const make = async (): Promise<void> => {
    setLink(deviceLink(serverForOthers(), await inTurn(() => me.recoveryCode())));
    await shareOwnName();
  };
  const forget = async (): Promise<void> => {
    await me.forgetOtherDevices();
    setLink(null);
    showNotice(t('Only this device has your seats now.'));
  };
  return (
    <section class="card stack">
      <h2>{t('If a device is lost')}</h2>
      <p>
        {t(
          'A browser may clear what it stores. A recovery link brings your tables back, on any device. Keep it as you would a password. A new one ends the one before.',
        )}
      </p>
      {link ? (
        <>
          <LinkField label={t('Your recovery link')} link={link} />
          <ShareButton label={t('Copy the recovery link')} text={link} tone="safe" />
        </>
      ) : (
        <Button onClick={() => task.run(make)}>{t('Make a recovery link')}</Button>
      )}
      {me.token && (
        <ConfirmButton
          label={t('Unlink my other devices')}
          question={t('Your other devices and your recovery link will stop working. This device keeps everything.')}
          consent={t('Yes, unlink')}
          onConfirm={() => task.run(forget)}
        />
      )}
      <ErrorLine text={task.error} />
    </section>
  );
}

export function DevicesScreen(): VNode {
  const unavailable = onlineProblem();
  if (unavailable) return <ProblemPage title={t('Your devices')} problem={unavailable} />;
  return (
    <Page title={t('Your devices')}>
      <OfferCode />
      <EnterCode />
      <section class="card stack">
        <h2>{t('On this device')}</h2>
        <PushSwitch />
      </section>
      <Recovery />
    </Page>
  );
}
