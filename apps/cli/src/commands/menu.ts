import { PRESETS } from '@zilch-dice/engine';
import { quote } from '@zilch-dice/engine/input';
import { warHelp } from '@zilch-dice/engine/wording';
import { UsageError } from '../errors.js';
import { type MenuItem, runMenu, seedSeries } from '../terminal/menu.js';
import { say } from '../terminal/output.js';
import { type Prompter, withPrompter } from '../terminal/prompter.js';

async function showHelp(): Promise<void> {
  const { rulesLines } = await import('../game/rules-view.js');
  const { heading, paragraph } = await import('../terminal/layout.js');
  say(
    ...rulesLines(PRESETS.zilch),
    ...heading('Dice War'),
    ...paragraph(warHelp(), '  '),
    '',
    '  For advice on a roll, simulations and every option: zilch --help',
  );
}

// Each way to play is loaded when it is chosen, so that the menu opens at once.
const setUp = (): Promise<typeof import('../game/menu-set-up.js')> => import('../game/menu-set-up.js');
const quickGame = (): Promise<typeof import('../game/quick-game.js')> => import('../game/quick-game.js');

function waysToPlay(prompter: Prompter, nextSeed: () => string): MenuItem[] {
  return [
    {
      key: 'c',
      label: 'Play the computer: Zilch against Stan',
      words: ['computer'],
      run: async () => (await quickGame()).playQuickGame(prompter, {}, nextSeed()),
    },
    {
      key: 'f',
      label: 'Play with friends at this keyboard',
      words: ['friends', 'people'],
      run: async () => (await setUp()).playFromMenu(prompter, nextSeed(), { realDice: false }),
    },
    {
      key: 'k',
      label: 'Keep score for real dice',
      words: ['keep', 'score', 'keepscore'],
      run: async () => (await setUp()).playFromMenu(prompter, nextSeed(), { realDice: true }),
    },
    {
      key: 'a',
      label: 'Advice for a game played somewhere else',
      words: ['advice', 'coach', 'companion'],
      run: async () =>
        (await setUp()).playFromMenu(prompter, nextSeed(), { realDice: true, asksDice: true, isCoached: true }),
    },
    {
      key: 'o',
      label: 'Open an online table',
      words: ['open', 'host', 'online'],
      run: async () => (await import('./host.js')).hostFromMenu(prompter),
    },
    {
      key: 'j',
      label: 'Join an online table',
      words: ['join'],
      run: async () => (await import('./join.js')).joinFromMenu(prompter),
    },
    {
      key: 'y',
      label: 'Your online tables',
      words: ['tables'],
      run: async () => (await import('./tables.js')).tablesFromMenu(prompter),
    },
    {
      key: 'l',
      label: 'Link another device',
      words: ['link'],
      run: async () => (await import('./link.js')).linkFromMenu(prompter),
    },
    {
      key: 't',
      label: "Today's daily game",
      words: ['today', 'daily'],
      run: async () => (await import('./daily.js')).playDaily(prompter),
    },
    {
      key: 'b',
      label: 'Best-move practice',
      words: ['practice', 'practise'],
      run: async () => (await import('./practice.js')).practiseFromMenu(prompter, nextSeed()),
    },
    {
      key: 'v',
      label: 'Review the last game',
      words: ['review'],
      run: async () => (await import('./review.js')).run({}, []),
    },
    { key: 's', label: 'Stats', words: ['record'], run: async () => (await import('./stats.js')).run() },
    {
      key: 'm',
      label: 'Your name',
      words: ['name'],
      run: async () => void (await (await import('../game/own-name.js')).askOwnName(prompter)),
    },
  ];
}

/** Scripts answer with these numbers, so they stay as they are. */
function numberedItems(prompter: Prompter, nextSeed: () => string): MenuItem[] {
  return [
    {
      key: '1',
      label: 'Zilch, with any players and rules',
      words: ['zilch', 'z', 'play', 'p'],
      run: async () => (await setUp()).playFromMenu(prompter, nextSeed()),
    },
    {
      key: '2',
      label: 'Dice War',
      words: ['war', 'w', 'd'],
      run: async () => (await import('./war.js')).warMenu(prompter, {}, nextSeed),
    },
    {
      key: '3',
      label: 'Resume a game',
      words: ['resume', 'r'],
      run: async () => (await import('./resume.js')).resume(prompter),
    },
    { key: '4', label: 'How to play', words: ['help', 'how', 'h', 'rules', '?'], run: showHelp },
    { key: '5', label: 'Exit', words: ['exit', 'e', 'quit', 'q'] },
  ];
}

export async function run({ seed }: { seed?: string }, [word]: string[]): Promise<void> {
  if (word !== undefined) throw new UsageError(`There is no command ${quote(word)}. See zilch --help.`);
  const nextSeed = seedSeries(seed);
  await withPrompter((prompter) =>
    runMenu(prompter, {
      title: 'Zilch: push your luck',
      groups: [waysToPlay(prompter, nextSeed), numberedItems(prompter, nextSeed)],
      other: {
        tip: 'Or name rules and a rival, such as: farkle opal',
        async read(answer) {
          const { playQuickGame, readQuickGame } = await quickGame();
          const game = readQuickGame(answer);
          return game && (() => playQuickGame(prompter, game, nextSeed()));
        },
      },
    }),
  );
}
