import { t, tAs } from '@zilch-dice/engine/wording';
import type { ComponentChildren, VNode } from 'preact';
import { SettingsFields } from '../forms/settings-fields.js';
import { Button } from '../ui/buttons.js';
import { DiceRow } from '../ui/die.js';
import type { Hint } from './advice/hint.js';
import { RankedMoves } from './advice/ranked-moves.js';
import { DiceAtTable } from './dice-at-table.js';
import { RulesHelp } from './rules-help.js';
import { Scoreboard } from './scoreboard.js';
import type { Session } from './session/session.js';
import { Adjustment } from './sheet/adjustment.js';
import { Correction } from './sheet/correction.js';
import { Log, type LogNote } from './sheet/log.js';
import { ScoreSheet } from './sheet/score-sheet.js';
import { Tool } from './tool.js';
import { rollIn } from './turn-view.js';

function tabs(): (readonly [name: string, label: string, shortcut?: string])[] {
  return [
    ['sheet', tAs('a tab: the score sheet', 'Sheet'), 'C'],
    ['log', tAs('a tab: what has happened', 'Log'), 'L'],
    ['rules', t('Rules'), '?'],
    ['players', t('Players')],
  ];
}

export function isPanel(name: string | undefined): boolean {
  return ['fix', 'adjust', 'moves'].includes(name ?? '') || tabs().some(([tab]) => tab === name);
}

export interface PanelContent {
  readonly session: Session;
  /** The end of the route, such as `log` or `fix/3/1`. */
  readonly panel: readonly string[];
  /** The game's key among the past games, once it is there. */
  readonly gameKey: string | null;
  /** The Players panel. */
  readonly players: ComponentChildren;
  readonly logNotes?: readonly LogNote[];
}

interface PanelProps extends PanelContent {
  readonly hint: Hint | null;
  readonly onAdjust?: () => void;
  readonly onShow: (name: string) => void;
  readonly onCorrect?: (round: number, seat: number) => void;
  readonly onCorrected: () => void;
}

export function SidePanel(props: PanelProps): VNode {
  const { session, gameKey, players, hint, onAdjust, onShow, onCorrect, onCorrected } = props;
  const [wanted, round, seat] = props.panel;
  const view = session.view;
  // Beside the table, a hint's ranked moves take the sheet's place.
  const usual = hint ? 'moves' : 'sheet';
  const name = isPanel(wanted) && wanted !== 'moves' ? wanted : usual;
  if (name === 'adjust')
    return (
      <aside class="card panel" aria-label={t('Adjust a total')}>
        <Adjustment session={session} onDone={onCorrected} />
      </aside>
    );
  if (name === 'fix') {
    return (
      <aside class="card panel" aria-label={t('Correct a turn')}>
        <Correction
          key={`${round} ${seat}`}
          session={session}
          round={Number(round)}
          seat={Number(seat)}
          onDone={onCorrected}
        />
      </aside>
    );
  }
  return (
    <aside class="card panel" aria-label={t('Sheet, rules and players')}>
      <div class="tools">
        {tabs().map(([tab, label, shortcut]) => (
          <Tool key={tab} label={label} shortcut={shortcut} isPressed={tab === name} onPress={() => onShow(tab)} />
        ))}
      </div>
      {name === 'sheet' && <ScoreSheet key={wanted} view={view} onCorrect={onCorrect} />}
      {name === 'sheet' && onAdjust && <Button onClick={onAdjust}>{t('Adjust a total')}</Button>}
      {name === 'moves' && hint?.advice && (
        <div class="scrolls stack">
          <div class="narrow-only">
            <Scoreboard state={view.state} />
          </div>
          {view.state.roll.length > 0 && <DiceRow dice={view.state.roll} own={rollIn(view.state).own} />}
          <RankedMoves advice={hint.advice} />
        </div>
      )}
      {name === 'log' && <Log session={session} notes={props.logNotes} />}
      {name === 'rules' && (
        <section class="scrolls stack" aria-label={t('Rules')} tabIndex={0}>
          <DiceAtTable players={view.state.players} />
          <RulesHelp rules={view.state.rules} />
          {session.offersHelp && (
            <a class="button" href={`#/card/${gameKey}`}>
              {t('When should I bank?')}
            </a>
          )}
        </section>
      )}
      {name === 'players' && (
        <div class="scrolls stack">
          {players}
          <h2>{t('Settings')}</h2>
          <SettingsFields offersCoach={session.offersHelp} />
        </div>
      )}
    </aside>
  );
}
