import { PRESETS } from '@zilch-dice/engine';
import { streakOn } from '@zilch-dice/engine/library';
import { rulesTitle, t, tAs } from '@zilch-dice/engine/wording';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { gameOfLanguage } from '../../data/game-of-language.js';
import { sharedAddress } from '../../data/online/server.js';
import { dailyNotes } from '../../data/storage/daily-notes.js';
import type { GameEntry } from '../../data/storage/database.js';
import { isExportDue, putOffExport } from '../../data/storage/export-reminder.js';
import { gameChanges, lastGameKey, storedGame } from '../../data/storage/games.js';
import { tokens } from '../../data/storage/online-notes.js';
import { go } from '../../platform/router.js';
import { today } from '../../platform/today.js';
import { ActionButton } from '../../ui/action-button.js';
import { Button } from '../../ui/buttons.js';
import { Die } from '../../ui/die.js';
import { useHeading } from '../../ui/page.js';
import { Tile } from '../../ui/tile.js';
import { useAsync } from '../../ui/use-async.js';
import { useTask } from '../../ui/use-task.js';
import { hasResume, Resume } from './resume.js';
import './home.css';

function firstOffer(): string {
  const game = gameOfLanguage();
  return game ? t('{rules}, against the computer', { rules: rulesTitle(PRESETS[game]) }) : t('against the computer');
}

function DiceWar(): VNode {
  return (
    <nav class="war-tile" aria-label={t('Dice War')}>
      <a href="#/war">
        <span class="dice-row">
          <Die face={6} />
          <Die face={4} />
        </span>
        <span>
          <strong>{t('Dice War')}</strong> <small>{t('A fair die against a loaded one')}</small>
        </span>
      </a>
    </nav>
  );
}

/** `openTables` lists this person's online tables, and is shown only once they have played online. */
export function HomeScreen({ openTables }: { openTables: VNode }): VNode | null {
  const key = lastGameKey();
  const found = useAsync(() => Promise.all([storedGame(key), isExportDue()]), [key, gameChanges.value]);
  // Nothing is shown until it is known whether there is a game to go on with, so that no button moves under a thumb.
  if (!found) return null;
  const [last, remindsToExport = false] = found.value ?? [];
  return <Home last={last?.entry} remindsToExport={remindsToExport} openTables={openTables} />;
}

function ExportReminder(): VNode | null {
  const [isDone, setDone] = useState(false);
  const task = useTask();
  const finish = (work: () => unknown): void =>
    task.run(async () => {
      await work();
      setDone(true);
    });
  const exportAll = async (): Promise<void> => (await import('../../data/storage/backup.js')).exportEverything();
  if (isDone) return null;
  return (
    <section class="card buttons" aria-label={t('Keep your games safe')}>
      <p>{t('This browser may clear your games if you stay away for a week. An export keeps them safe.')}</p>
      <Button onClick={() => finish(putOffExport)}>{t('Not now')}</Button>
      <Button tone="safe" onClick={() => finish(exportAll)}>
        {t('Export everything')}
      </Button>
    </section>
  );
}

function Home({
  last,
  remindsToExport,
  openTables,
}: {
  last?: GameEntry;
  remindsToExport: boolean;
  openTables: VNode;
}): VNode {
  const isDailyDone = Boolean(dailyNotes.value[today.value]?.finishedOn);
  const streak = streakOn(dailyNotes.value, today.value);
  const isNew = !hasResume(last);
  const daily = tAs('short for the daily game', 'Daily');
  const hasServer = sharedAddress() !== null;
  const days =
    streak > 0
      ? t('{streak, plural, one {# day} other {# days}} in a row', { streak })
      : t('The same dice for everyone');
  return (
    <main class="page home">
      <header class="felt hero">
        <div class="hero-dice">
          {[1, 5, 1].map((face, place) => (
            <Die key={place} face={face} />
          ))}
        </div>
        <h1 ref={useHeading('Zilch')} tabIndex={-1}>
          Zilch
        </h1>
        <p>{t('Bank it, or roll and risk it all.')}</p>
      </header>
      <div class="stack">
        {last?.summary === null && (
          <p class="error">{t('Your last game cannot be opened. It is in Past games, as it was.')}</p>
        )}
        <Resume last={last} />
        {hasServer && tokens.value.length > 0 && openTables}
        <ActionButton
          tone={isNew ? 'go' : 'safe'}
          shortcut="P"
          title={tAs('a button: begin a game', 'Play')}
          detail={firstOffer()}
          onPress={() => go('play')}
        />
        <DiceWar />
        <nav class="tiles doors" aria-label={t('More')}>
          <Tile path="daily" title={isDailyDone ? `${daily} ✓` : daily} summary={days} />
          <Tile
            path="record"
            title={tAs('a group of links: get better at the game', 'Improve')}
            summary={t('Your record, and practice')}
          />
          {hasServer ? (
            <Tile path="together" title={t('With friends')} summary={t('Keep score, play online, clubs')} />
          ) : (
            <Tile path="score" title={t('Keep score')} summary={t('For real dice at a real table')} />
          )}
          <Tile path="more" title={t('More')} summary={t('Companion, rules, settings')} />
        </nav>
        {remindsToExport && <ExportReminder />}
        {isNew && (
          <a class="first-steps" href="#/help">
            {t('How to play')}
          </a>
        )}
      </div>
    </main>
  );
}
