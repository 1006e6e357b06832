import { parseRules, type Rules, resolveRules } from '@zilch-dice/engine';
import { findPreset, playAlike } from '@zilch-dice/engine/rules';
import { differenceFromPreset, rulesTitle, summariseTurn, t, tAs } from '@zilch-dice/engine/wording';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { freeName, isRuleSetStored, ownRuleSets, storeRuleSet } from '../../data/storage/rule-sets.js';
import { changeSetUp, PURPOSES, type Purpose } from '../../data/storage/set-ups.js';
import { attempt } from '../../platform/attempt.js';
import { decodeFromLink } from '../../platform/link-code.js';
import { go, type RouteProps } from '../../platform/router.js';
import { RulesHelp } from '../../table/rules-help.js';
import { ActionButton } from '../../ui/action-button.js';
import { Button } from '../../ui/buttons.js';
import { Page, ProblemPage } from '../../ui/page.js';
import { nameForCopy, notStored } from './edit.js';
import { Editor } from './editor-screen.js';
import './rules.css';

export function SharedRulesScreen({ id: encoded, rest }: RouteProps): VNode {
  const { value: rules } = useMemo(() => attempt(() => parseRules(decodeFromLink(encoded))), [encoded]);
  const problem = t('The link does not hold a whole set of rules. It may have been cut short, so ask for it again.');
  if (!rules) return <ProblemPage title={t('Cannot open this link')} problem={problem} />;
  if (rest[0] === 'edit') return <Editor title={t('Shared rules')} first={rules} from={null} link={encoded} />;
  return <Summary shared={rules} editPath={`shared/${encoded}/edit`} />;
}

/** The rules as this browser has them already, or else under a name that no others here have. */
function asOwn(shared: Rules): { rules: Rules; isHeld: boolean } {
  const preset = findPreset(shared.name);
  const alike = [...(preset ? [preset] : []), ...ownRuleSets()].filter((own) => playAlike(own, shared));
  const kept = alike.find(({ name }) => name === shared.name) ?? alike[0];
  if (kept) return { rules: kept, isHeld: true };
  const isTaken = ownRuleSets().some(({ name }) => name === shared.name);
  const name = preset ? nameForCopy(preset) : isTaken ? freeName(shared.name) : shared.name;
  return { rules: resolveRules({ ...shared, name }), isHeld: false };
}

function Summary({ shared, editPath }: { shared: Rules; editPath: string }): VNode {
  const { preset, differences } = useMemo(() => differenceFromPreset(shared), [shared]);
  const { rules, isHeld } = asOwn(shared);
  const isKept = isHeld && (findPreset(rules.name) !== undefined || isRuleSetStored(rules.name));
  const facts = summariseTurn(shared);
  const setUp = (purpose: Purpose): void => {
    changeSetUp(purpose, { rules });
    go(PURPOSES[purpose]);
  };
  return (
    <Page title={t('Shared rules')}>
      <header class="felt shared-name">
        <h2>
          <bdi>{rulesTitle(shared)}</bdi>
        </h2>
        <small>{t('Someone has sent you their house rules.')}</small>
      </header>
      {facts.length > 0 && <p>{facts.join(' · ')}</p>}
      <section class="card stack">
        <h2>
          {differences.length > 0
            ? t('What differs from {preset}', { preset: rulesTitle(preset) })
            : t('These rules play just like {preset}', { preset: rulesTitle(preset) })}
        </h2>
        {differences.length > 0 && (
          <ul class="differences">
            {differences.map((sentence) => (
              <li key={sentence}>{sentence}</li>
            ))}
          </ul>
        )}
      </section>
      <p class="faint" role="status">
        {isKept && t('You have these rules, as "{name}".', { name: rulesTitle(rules) })}
        {isHeld && !isKept && notStored()}
        {!isHeld &&
          rules.name !== shared.name &&
          t('You have other rules by this name, so these will be "{name}".', { name: rules.name })}
      </p>
      <div class="buttons">
        <Button onClick={() => setUp('score')}>{t('Score real dice')}</Button>
        <a class="button" href={`#/${editPath}`}>
          {tAs('edit these rules', 'Change them')}
        </a>
      </div>
      <details>
        <summary>{t('All the rules')}</summary>
        <div class="stack">
          <RulesHelp rules={shared} />
        </div>
      </details>
      <div class="pinned controls">
        <ActionButton
          tone="safe"
          title={isKept ? tAs('rules are saved', 'Kept ✓') : tAs('a button: save these rules', 'Keep')}
          detail={tAs('under a button that saves rules', 'among your rules')}
          onPress={isKept ? undefined : () => storeRuleSet(rules)}
        />
        <ActionButton
          tone="go"
          title={tAs('a button: begin a game', 'Play')}
          detail={t('choose the players')}
          shortcut="P"
          onPress={() => setUp('play')}
        />
      </div>
    </Page>
  );
}
