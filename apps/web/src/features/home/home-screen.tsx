import { PRESETS } from '@zilch-dice/engine';
import { streakOn } from '@zilch-dice/engine/library';
import { describeRules } from '@zilch-dice/engine/text';
import { listWords, rulesTitle, t, tAs } from '@zilch-dice/engine/wording';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { gameOfLanguage } from '../../data/game-of-language.js';
import { sharedAddress } from '../../data/online/server.js';
import { clubIds, clubNotes } from '../../data/storage/club-notes.js';
import { dailyNotes } from '../../data/storage/daily-notes.js';
import type { GameEntry } from '../../data/storage/database.js';
import { isExportDue, putOffExport } from '../../data/storage/export-reminder.js';
import { gameChanges, lastGameKey, storedGame } from '../../data/storage/games.js';
import { lastPlayedOutline } from '../../data/storage/last-played.js';
import { readText } from '../../data/storage/local.js';
import { tokens } from '../../data/storage/online-notes.js';
import { Problem } from '../../platform/problem.js';
import { go } from '../../platform/router.js';
import { today } from '../../platform/today.js';
import { cannotLoad, reloadForUpdate } from '../../platform/update.js';
import { ActionButton } from '../../ui/action-button.js';
import { Button } from '../../ui/buttons.js';
import { Die } from '../../ui/die.js';
import { ErrorLine } from '../../ui/error-line.js';
import { useHeading } from '../../ui/page.js';
import { useAsync } from '../../ui/use-async.js';
import { useTask } from '../../ui/use-task.js';
import './home.css';

function Tile({ path, title, summary }: { path: string; title: string; summary: string }): VNode {
  return (
    <a class="card" href={`#/${path}`}>
      <strong>{title}</strong> <small>{summary}</small>
    </a>
  );
}

/** Someone with one club goes straight to it. */
function ClubsTile(): VNode {
  const ids = clubIds();
  const names = ids.map((id) => clubNotes(id).value?.info.name ?? '');
  const summary = names.length > 0 ? listWords(names) : t('Standings for your group');
  return <Tile path={ids.length === 1 ? `club/${ids[0]}` : 'clubs'} title={t('Clubs')} summary={summary} />;
}

function firstOffer(): string {
  const game = gameOfLanguage();
  return game ? t('{rules}, against the computer', { rules: rulesTitle(PRESETS[game]) }) : t('against the computer');
}

function PlayButton({ tone }: { tone: 'go' | 'safe' }): VNode {
  const task = useTask();
  const last = lastPlayedOutline();
  const button = { tone, shortcut: 'P', title: tAs('a button: begin a game', 'Play') };
  if (!last) return <ActionButton {...button} detail={firstOffer()} onPress={() => go('play')} />;
  const play = async (): Promise<void> => {
    const { playAgain } = await import('../../data/start-game.js').catch(() => {
      throw new Problem(reloadForUpdate() ? '' : cannotLoad());
    });
    go(await playAgain());
  };
  const detail = t('{rules}, with {names}', { rules: describeRules(last.rules), names: listWords(last.names) });
  return (
    <div class="play-row">
      <ActionButton {...button} detail={detail} isBusy={task.isRunning} onPress={() => task.run(play)} />
      <a class="button" href="#/play">
        {t('Other games')}
      </a>
      <ErrorLine text={task.error} />
    </div>
  );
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
      {readText('war') !== null && <a href="#/war/match">{t('Last match')}</a>}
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
  const unfinished = last?.summary?.isOver === false ? last.summary : null;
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
        {unfinished && (
          <ActionButton
            tone="go"
            shortcut="C"
            title={tAs('a button: go on with a game', 'Continue')}
            detail={t('Round {round} with {names}', {
              round: unfinished.round,
              names: listWords(unfinished.players.map(({ name }) => name)),
            })}
            onPress={() => go(`game/${last?.key}`)}
          />
        )}
        {hasServer && tokens.value.length > 0 && openTables}
        <PlayButton tone={unfinished ? 'safe' : 'go'} />
        <nav class="tiles" aria-label={t('With other people')}>
          {hasServer && (
            <Tile path="friends" title={t('Play with friends')} summary={t('Send a link, and play online')} />
          )}
          <Tile path="score" title={t('Keep score')} summary={t('For real dice at a real table')} />
          {hasServer && <ClubsTile />}
        </nav>
        <DiceWar />
        <nav class="tiles improve" aria-label={tAs('a group of links: get better at the game', 'Improve')}>
          <Tile path="daily" title={isDailyDone ? `${daily} ✓` : daily} summary={days} />
          <Tile path="practice" title={tAs('a screen of exercises', 'Practice')} summary={t('Find the best move')} />
          <Tile path="record" title={tAs("a player's statistics", 'Record')} summary={t('See yourself improve')} />
        </nav>
        <nav class="tiles improve" aria-label={t('Loaded dice')}>
          <Tile
            path="companion"
            title={tAs('advice for a game played elsewhere', 'Companion')}
            summary={t('Advice for a game played elsewhere')}
          />
          <Tile path="dice" title={t('My dice')} summary={t('Loaded dice, and your best six')} />
        </nav>
        {remindsToExport && <ExportReminder />}
        <nav class="more" aria-label={t('More')}>
          <a href="#/help">{t('How to play')}</a>
          <a href="#/card">{t('Bank or roll?')}</a>
          <a href="#/rules">{t('House rules')}</a>
          <a href="#/games">{t('Past games')}</a>
          <a href="#/analyse">{t('Analyse a position')}</a>
          <a href="#/settings">{t('Settings')}</a>
          {hasServer && <a href="#/devices">{t('Your devices')}</a>}
        </nav>
      </div>
    </main>
  );
}
