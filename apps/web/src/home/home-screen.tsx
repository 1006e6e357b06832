import { localDate } from '@zilch-dice/engine';
import { counted, describeRules, listWords } from '@zilch-dice/engine/text';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { attempt, Problem } from '../attempt.js';
import { dailyStanding } from '../daily/standing.js';
import { liveTableIds } from '../online/seats.js';
import { sharedAddress } from '../online/server.js';
import { hasPlayTable, rulesOf, seatsOf, tableFor } from '../set-up/tables.js';
import { lazy } from '../shell/lazy.js';
import { go } from '../shell/router.js';
import { CANNOT_LOAD, reloadForUpdate } from '../shell/update.js';
import type { GameEntry } from '../storage/database.js';
import { gameChanges, lastGameKey, storedGame } from '../storage/games.js';
import { ActionButton } from '../ui/action-button.js';
import { Die } from '../ui/die.js';
import { useHeading } from '../ui/page.js';
import { useAsync } from '../ui/use-async.js';
import { useTask } from '../ui/use-task.js';
import './home.css';

const OpenTables = lazy(async () => (await import('../online/open-tables.js')).OpenTables);

const MORE = [
  ['games', 'Past games'],
  ['analyse', 'Analyse a position'],
  ['help', 'How to play'],
  ['rules', 'House rules'],
  ['card', 'Bank or roll?'],
  ['war', 'Dice War'],
  ['settings', 'Settings'],
] as const;

function Tile({ path, title, summary }: { path: string; title: string; summary: string }): VNode {
  return (
    <a class="card" href={`#/${path}`}>
      <strong>{title}</strong> <small>{summary}</small>
    </a>
  );
}

function PlayButton({ tone }: { tone: 'go' | 'safe' }): VNode {
  const task = useTask();
  const table = tableFor('play');
  const named = hasPlayTable() ? attempt(() => seatsOf(table)).value : undefined;
  if (!named)
    return <ActionButton tone={tone} shortcut="P" label="Play · against the computer" onPress={() => go('play')} />;
  const play = async (): Promise<void> => {
    const { startTable } = await import('../set-up/start-table.js').catch(() => {
      throw new Problem(reloadForUpdate() ? '' : CANNOT_LOAD);
    });
    go(`game/${await startTable(table)}`);
  };
  const label = `Play · ${describeRules(rulesOf(table))}, with ${listWords(named.map(({ name }) => name))}`;
  return (
    <div class="play-row">
      <ActionButton tone={tone} shortcut="P" label={label} isBusy={task.isRunning} onPress={() => task.run(play)} />
      <a class="button" href="#/play">
        Other games
      </a>
      <p class="error" aria-live="polite">
        {task.error}
      </p>
    </div>
  );
}

export function HomeScreen(): VNode | null {
  const key = lastGameKey();
  const found = useAsync(() => Promise.all([storedGame(key), dailyStanding(localDate())]), [key, gameChanges.value]);
  // Nothing is shown until it is known whether there is a game to go on with, so that no button moves under a thumb.
  if (!found) return null;
  const [last, daily] = found.value ?? [];
  return <Home last={last?.entry} isDailyDone={Boolean(daily?.counted)} streak={daily?.streak ?? 0} />;
}

function Home({
  last,
  isDailyDone,
  streak,
}: {
  last: GameEntry | undefined;
  isDailyDone: boolean;
  streak: number;
}): VNode {
  const unfinished = last?.summary?.isOver === false ? last.summary : null;
  const hasServer = sharedAddress() !== null;
  const [hasTables] = useState(() => hasServer && liveTableIds().length > 0);
  const days = streak > 0 ? `${counted(streak, 'day')} in a row` : 'The same dice for everyone';
  return (
    <main class="page narrow home">
      <header class="felt hero">
        <div class="hero-dice">
          {[1, 5, 1].map((face, place) => (
            <Die key={place} face={face} />
          ))}
        </div>
        <h1 ref={useHeading('Zilch')} tabIndex={-1}>
          Zilch
        </h1>
        <p>Bank it, or roll and risk it all.</p>
      </header>
      {last?.summary === null && <p class="error">Your last game cannot be opened. It is in Past games, as it was.</p>}
      {unfinished && (
        <ActionButton
          tone="go"
          shortcut="C"
          label={`Continue · Round ${unfinished.round} with ${listWords(unfinished.players.map(({ name }) => name))}`}
          onPress={() => go(`game/${last?.key}`)}
        />
      )}
      {hasTables && <OpenTables />}
      <PlayButton tone={unfinished ? 'safe' : 'go'} />
      <nav class="tiles" aria-label="With other people">
        {hasServer && <Tile path="friends" title="Play with friends" summary="Send a link, and play online" />}
        <Tile path="score" title="Keep score" summary="For real dice at a real table" />
      </nav>
      <nav class="tiles improve" aria-label="Improve">
        <Tile path="daily" title={isDailyDone ? 'Daily ✓' : 'Daily'} summary={days} />
        <Tile path="practice" title="Practice" summary="Find the best move" />
        <Tile path="record" title="Record" summary="See yourself improve" />
      </nav>
      <nav class="links more" aria-label="More">
        {MORE.map(([path, title]) => (
          <a key={path} href={`#/${path}`}>
            {title}
          </a>
        ))}
      </nav>
    </main>
  );
}
