import { describeRules } from '@zilch-dice/engine/text';
import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { back, go, replace } from '../router.js';
import { openGame } from '../state/games.js';
import { notice } from '../state/messages.js';
import { SPEEDS, speed } from '../state/settings.js';
import { outsideChanges } from '../state/storage.js';
import { Key } from '../ui/action-button.js';
import { Select } from '../ui/fields.js';
import { Page, ProblemPage } from '../ui/page.js';
import { Controls } from './controls.js';
import { DiceEntry } from './dice-entry.js';
import { emptyDraft } from './draft.js';
import { Ending } from './ending.js';
import { Felt } from './felt.js';
import { HintDialog } from './hint-dialog.js';
import { Log, ScoreSheet } from './record.js';
import { Scoreboard } from './scoreboard.js';
import { Session } from './session.js';

/** At this size the sheet and the log lie beside the table; it matches game.css. */
const WIDE = '(min-width: 900px) and (min-height: 521px)';

export function GameScreen({ id, panel }: { id: string; panel: string | undefined }): VNode {
  const [reloads, setReloads] = useState(0);
  const opened = useMemo(() => {
    const { value: game, error } = openGame(id);
    const reload = (): void => {
      notice.value = 'This game moved on in another tab. This is where it stands now.';
      setReloads(reloads + 1);
    };
    return game ? new Session(id, game, reloads > 0, reload) : error;
  }, [id, reloads]);
  if (typeof opened === 'string') return <ProblemPage title="Cannot open this game" problem={opened} />;
  return <Game key={reloads} session={opened} panel={panel} />;
}

function Game({ session, panel }: { session: Session; panel: string | undefined }): VNode {
  const { game, id } = session;
  const snapshot = session.shown.value;
  const { pending } = snapshot;
  const draft = useMemo(emptyDraft, [snapshot]);
  const hasPanel = panel === 'sheet' || panel === 'log';

  useLayoutEffect(() => {
    session.open();
    const stopWatching = outsideChanges.subscribe(() => session.checkCurrent());
    return () => {
      stopWatching();
      session.close();
    };
  }, [session]);

  // On a phone a panel covers the table, so Back must close it. Beside the table it is no step at all.
  const show = (name: string): void => (hasPanel || matchMedia(WIDE).matches ? replace : go)(`game/${id}/${name}`);
  const canHint = snapshot.waitsForPerson && !session.isRolling.value && pending.type !== 'round';
  const entersDice = (pending.type === 'roll' || pending.type === 'choice') && pending.realDice;
  const speedSetting = (
    <Select
      label="Speed"
      hidesLabel
      value={speed.value}
      options={SPEEDS.map((it) => [it, `Speed: ${it}`])}
      onChange={(value) => {
        speed.value = value;
      }}
    />
  );

  return (
    <Page
      layout="play"
      title={pending.type === 'over' ? 'Game over' : `Round ${snapshot.round}`}
      subtitle={describeRules(game.rules)}
      parent={panel && `game/${id}`}
      tools={speedSetting}
    >
      <div class={hasPanel ? 'game has-panel' : 'game'}>
        <div class="table">
          {session.showsEnding.value ? (
            <Ending session={session} />
          ) : (
            <>
              <Scoreboard shown={snapshot} />
              <Felt session={session} draft={draft} />
              {entersDice ? (
                <DiceEntry session={session} draft={draft} pending={pending} />
              ) : (
                <Controls session={session} draft={draft} />
              )}
            </>
          )}
          <nav class="tools" aria-label="Game">
            {!game.isOver && <Tool label="Hint" shortcut="H" isOff={!canHint} onPress={() => go(`game/${id}/hint`)} />}
            {game.realDice && <Tool label="Undo" shortcut="U" isOff={!game.canUndo} onPress={() => session.undo()} />}
            <span class="narrow-only">
              <Tool label="Sheet" shortcut="C" onPress={() => show('sheet')} />
              <Tool label="Log" shortcut="L" onPress={() => show('log')} />
            </span>
            <Tool label="Rules" shortcut="?" onPress={() => go(`help/${id}`)} />
          </nav>
        </div>
        <aside class="card panel" aria-label="Record">
          <div class="tools">
            <Tool label="Score sheet" shortcut="C" isPressed={panel !== 'log'} onPress={() => show('sheet')} />
            <Tool label="Roll by roll" shortcut="L" isPressed={panel === 'log'} onPress={() => show('log')} />
          </div>
          {panel === 'log' ? <Log events={snapshot.events} names={session.names} /> : <ScoreSheet session={session} />}
        </aside>
      </div>
      {panel === 'hint' && canHint && <HintDialog session={session} onClose={() => back(`game/${id}`)} />}
    </Page>
  );
}

interface ToolProps {
  readonly label: string;
  readonly shortcut: string;
  readonly isOff?: boolean;
  readonly isPressed?: boolean;
  readonly onPress: () => void;
}

function Tool({ label, shortcut, isOff, isPressed, onPress }: ToolProps): VNode {
  return (
    <button
      type="button"
      aria-keyshortcuts={shortcut}
      aria-disabled={isOff}
      aria-pressed={isPressed}
      onClick={isOff ? undefined : onPress}
    >
      {label}
      <Key name={shortcut} />
    </button>
  );
}
