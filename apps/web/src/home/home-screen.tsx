import { cleanName, defaultName, isPerson } from '@zilch-dice/engine';
import { listWords } from '@zilch-dice/engine/text';
import type { VNode } from 'preact';
import { attempt } from '../attempt.js';
import { go } from '../router.js';
import { gameText, lastGameId, openGame, startGame } from '../state/games.js';
import { lastTable } from '../state/last-table.js';
import { SPEEDS, speed, THEMES, theme } from '../state/settings.js';
import { ActionButton } from '../ui/action-button.js';
import { Die } from '../ui/die.js';
import { Select } from '../ui/fields.js';
import { useHeading } from '../ui/page.js';

const LINKS = [
  ['new', 'Set up a table', 'Up to eight players, any rules, real dice'],
  ['war', 'Dice War', 'One die each, fair or loaded'],
  ['help', 'How to play', 'The rules and the scoring'],
  ['rules', 'House rules', 'Make your own, and share them'],
  ['card', 'Bank or roll?', 'A card to print for a real table'],
  ['games', 'Past games', 'Go on, review, export or import'],
] as const;

function playStan(): void {
  const remembered = lastTable.value.seats.find(isPerson)?.name ?? '';
  const name = attempt(() => cleanName(remembered)).value ?? defaultName('human', 0);
  go(
    `game/${startGame(
      [
        { kind: 'human', name },
        { kind: 'standard', name: defaultName('standard', 1) },
      ],
      {},
    )}`,
  );
}

export function HomeScreen(): VNode {
  const id = lastGameId() ?? '';
  const { value: last, error } = openGame(id);
  const unfinished = last && !last.isOver ? last : null;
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
        <p>Six dice. Bank what you have, or roll and risk it all.</p>
      </header>
      {error && gameText(id) !== null && (
        <p class="error">Your last game cannot be opened, and is left as it was. {error}</p>
      )}
      {unfinished && (
        <ActionButton
          tone="go"
          shortcut="C"
          label={`Continue · Round ${unfinished.snapshot().round} with ${listWords(unfinished.players.map(({ name }) => name))}`}
          onPress={() => go(`game/${id}`)}
        />
      )}
      <ActionButton
        tone={unfinished ? 'safe' : 'go'}
        shortcut="P"
        label="Play · a new game against Stan, the computer"
        onPress={playStan}
      />
      <nav class="tiles" aria-label="More">
        {LINKS.map(([path, title, summary]) => (
          <a key={path} class="card" href={`#/${path}`}>
            <strong>{title}</strong> <small>{summary}</small>
          </a>
        ))}
      </nav>
      <div class="pair">
        <Select
          label="Computers' speed"
          value={speed.value}
          options={SPEEDS}
          onChange={(value) => {
            speed.value = value;
          }}
        />
        <Select
          label="Theme"
          value={theme.value}
          options={THEMES}
          onChange={(value) => {
            theme.value = value;
          }}
        />
      </div>
    </main>
  );
}
