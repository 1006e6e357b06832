import { resolveRules } from '@zilch-dice/engine';
import { t } from '@zilch-dice/engine/wording';
import type { VNode } from 'preact';
import { forgetClub } from '../../data/clubs/device-clubs.js';
import { keepUp } from '../../data/clubs/sending.js';
import { useWaiting } from '../../data/clubs/use-waiting.js';
import { showNotice } from '../../platform/messages.js';
import { replace } from '../../platform/router.js';
import { RulesHelp } from '../../table/rules-help.js';
import { Button } from '../../ui/buttons.js';
import { ConfirmButton } from '../../ui/confirm-button.js';
import { ErrorLine } from '../../ui/error-line.js';
import { Invitation } from '../../ui/invitation.js';
import { Tag } from '../../ui/tag.js';
import { useDraft } from '../../ui/use-draft.js';
import { useTask } from '../../ui/use-task.js';
import { ClubNameField, ClubRulesFields, draftOfClub, readClub } from './club-fields.js';
import { ClubPage } from './club-page.js';
import type { ClubProps } from './visit.js';
import { nameKeeper } from './words.js';

export function SettingsPage({ item, ...props }: ClubProps & { item: string }): VNode {
  const { visit, club } = props;
  const isAboutKeepers = item === 'keepers';
  const hasUnsent = useWaiting(visit.id).length > 0;
  const forget = (): void => {
    replace('clubs');
    forgetClub(visit.id);
  };
  return (
    <ClubPage {...props} title={t('Links and settings')}>
      {club.invitation && isAboutKeepers && <Keepers {...props} isOpen />}
      <section class="card stack">
        <h2>{t('Follow the club')}</h2>
        <p>{t('Anyone with this link sees the tables and the standings, and can change nothing.')}</p>
        <Invitation label={t('Link to this club')} link={visit.link()} />
      </section>
      {club.invitation && !isAboutKeepers && <Keepers {...props} />}
      <details class="card club-fold">
        <summary>{club.you ? t('Name and rules') : t('Rules')}</summary>
        {club.you ? <Details {...props} /> : <RulesHelp rules={resolveRules(club.rules)} />}
      </details>
      <div class="buttons">
        <a class="button" href={`${visit.api.url}/export`} download="zilch-club.json">
          {t('Export the whole club')}
        </a>
        <a class="button" href="#/clubs">
          {t('Other clubs')}
        </a>
        {!club.you && !hasUnsent && <Button onClick={forget}>{t('Stop following')}</Button>}
      </div>
    </ClubPage>
  );
}

/** The link for keepers is folded away, so that nobody scans it in place of the other. */
function Keepers({ visit, club, isOpen }: ClubProps & { isOpen?: true }): VNode {
  const task = useTask();
  const promote = (keeper: number): Promise<void> =>
    visit.api.makeOrganiser(keeper).then(() => keepUp(visit.id, 'sync'));
  const isOrganiser = club.you === 'organiser';
  return (
    <details class="card club-fold" open={isOpen}>
      <summary>{t('Keepers, and the link that makes one')}</summary>
      <div class="stack">
        <p>{t('A phone that opens this link can keep score for the club, and change its games.')}</p>
        <Invitation label={t('Link for keepers')} link={visit.link(club.invitation)} />
        <ul class="seat-list" aria-label={t('Keepers')}>
          {club.keepers.map((keeper) => (
            <li key={keeper.number}>
              <bdi>
                {nameKeeper(keeper)} {keeper.role === 'organiser' && <Tag tag="organiser" />}
                {keeper.number === club.yourNumber && <Tag tag="you" />}
              </bdi>
              {isOrganiser && keeper.role !== 'organiser' && (
                <ConfirmButton
                  label={t('Make organiser')}
                  detail={`(${nameKeeper(keeper)})`}
                  question={t('An organiser can replace this link and drop keepers, and cannot be dropped.')}
                  consent={t('Yes, make organiser')}
                  tone="safe"
                  onConfirm={() => task.run(() => promote(keeper.number))}
                />
              )}
            </li>
          ))}
        </ul>
        {isOrganiser && (
          <div class="buttons">
            <ConfirmButton
              label={t('Replace the link')}
              question={t('The old link stops working. The keepers stay.')}
              consent={t('Yes, replace it')}
              onConfirm={() => task.run(() => visit.device.replaceInvitation(false))}
            />
            <ConfirmButton
              label={t('Drop the keepers')}
              question={t('The old link stops working, and only organisers stay keepers.')}
              consent={t('Yes, drop them')}
              onConfirm={() => task.run(() => visit.device.replaceInvitation(true))}
            />
          </div>
        )}
        <ErrorLine text={task.error} />
        <p class="links">
          <a href="#/devices">{t('Your devices')}</a>
        </p>
      </div>
    </details>
  );
}

function Details({ visit, club }: ClubProps): VNode {
  const [draft, setDraft] = useDraft('club details', () => draftOfClub(club.name, club.rules));
  const task = useTask();
  const save = async (): Promise<void> => {
    await visit.device.make({ type: 'edit', ...readClub(draft) });
    showNotice(t('Saved. Games that have begun keep their rules.'));
  };
  return (
    <div class="stack">
      <ClubNameField draft={draft} onChange={setDraft} />
      <ClubRulesFields draft={draft} onChange={setDraft} />
      <ErrorLine text={task.error} />
      <Button tone="safe" onClick={() => task.run(save)}>
        {t('Save')}
      </Button>
    </div>
  );
}
