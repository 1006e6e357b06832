// A player who knows nothing about the rules, and answers from what each question offers.

import { spawn } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import { loadGame, PRESETS, SeededRandom } from '@zilch-dice/engine';
import { PRESET_NAMES } from '@zilch-dice/engine/rules';
import { expect, it, onTestFinished } from 'vitest';
import { shortGameRules } from '../../../packages/engine/test/random-rules.js';
import { sized } from '../../../packages/engine/test/sized.js';
import { BIN, newUser } from './cli.js';

/** `WALKS=100 npm test` goes further. */
const WALKS = Number(process.env.WALKS ?? sized(1, 3));
const FAULTS = /undefined|NaN|\bnull\b|\[object|Error\b|\n\s+at |First say whether|[A-Z]{3,}_[A-Z]{3,}/;
const KINDS = ['human', 'human', 'stan', 'tim', 'alice', 'opal'];
const QUESTION = /(\(r\/b\)|\(t\/f\)|\(y\/n\).*|\]|zilch:) $/;
const MOST_ANSWERS_FOR_A_MOVE = 60;

/** Runs the CLI on pipes, or on a terminal that util-linux's `script` provides. */
function start(user, args: string[], isTerminal: boolean) {
  const command = [process.execPath, BIN, ...args, '--fast'];
  const child = isTerminal
    ? spawn('script', ['-qfec', command.map((word) => `'${word}'`).join(' '), '/dev/null'], user.options)
    : spawn(command[0], command.slice(1), user.options);
  onTestFinished(() => child.kill('SIGKILL'));
  let [raw, status, wake] = ['', undefined, () => {}];
  const hear = (chunk) => {
    raw += chunk;
    wake();
  };
  for (const stream of [child.stdout, child.stderr]) stream.setEncoding('utf8').on('data', hear);
  child.on('close', (code) => {
    status = code;
    wake();
  });
  const text = () => stripVTControlCharacters(raw).replaceAll('\r', '');
  return {
    /** Gives all that is printed until the next question, or the exit. */
    async answer(line?: string) {
      raw = '';
      if (line !== undefined) child.stdin.write(`${line}${isTerminal ? '\r' : '\n'}`);
      while (status === undefined && !(text().includes('\n') && QUESTION.test(text()))) {
        await new Promise((resolve) => {
          wake = resolve;
        });
      }
      return { text: text(), status };
    },
  };
}

function answersTo(screen: string, way: string, random: SeededRandom) {
  const question = screen.split('\n').at(-1);
  const pick = (list) => list[random.below(list.length)];
  const faces = (count) => Array.from({ length: count }, () => random.below(6) + 1).join('');
  const [, dice] = /Roll (\d) di/.exec(question) ?? [];
  const total = pick([...(screen.match(/\d[\d,]*0(?= (more )?to)/g) ?? []), '350', '1,000']);
  if (/zilch:/.test(question)) return way === 'totals' || !dice ? [total, total, total, 'z'] : [faces(Number(dice))];
  if (/Keep which/.test(question)) return ['', pick(screen.match(/#\d+/g) ?? ['']), '#1 b', '#1 r'];
  if (/Enter accepts/.test(question)) return ['', '', '#1', '#2 r', 'r', 'b'];
  if (/Which dice/.test(question)) return ['', '2', 'u'];
  if (/Another round/.test(question)) return ['y', '', 'n'];
  return /\((\w)\/(\w)\)/.exec(question)?.slice(1) ?? [''];
}

async function walk(rules, way: string, seed: string, isTerminal: boolean, extras: string[] = []) {
  const [user, random] = [newUser(), new SeededRandom(seed)];
  const seats = ['Ann', 'Bo', 'Cy'].slice(0, 1 + random.below(3));
  const person = random.below(seats.length);
  const players = seats.map((name, seat) => `${seat === person ? 'human' : KINDS[random.below(KINDS.length)]}:${name}`);
  writeFileSync(join(user.home, 'rules.json'), JSON.stringify(rules));
  const options = ['--rules', 'rules.json', '--players', players.join(), '--seed', seed, '--save', 'game.json'];
  let cli = start(user, ['play', ...options, ...extras, ...(way === 'app dice' ? [] : ['--real-dice'])], isTerminal);
  let { text: screen, status } = await cli.answer();
  let [named, stuck, index] = ['', 0, 0];
  const asides = ['?', 'sheet', 'h', 'undo', 'redo', 'fix 1 1 0', 'fix 1 2 600', 'add Di', 'remove 3', '-500', 'what'];
  for (;;) {
    expect(screen).not.toMatch(FAULTS);
    const game = loadGame(user.read('game.json'));
    if (game.isOver) return game;
    expect(status, screen).toBeUndefined();
    named = [...screen.matchAll(/(?:Round \d+|Last turn) · (\w+( \d)?):/g)].at(-1)?.[1] ?? named;
    if (game.state.phase === 'turn') expect(named, screen).toBe(game.player.name);
    [stuck, index] = [game.index === index ? stuck + 1 : 0, game.index];
    expect(stuck, `Nothing moves the game on: ${screen}`).toBeLessThan(MOST_ANSWERS_FOR_A_MOVE);

    if (random.below(60) === 0 && !/\(y\/n\)/.test(screen)) {
      expect((await cli.answer('q')).status).toBe(0);
      cli = start(user, ['resume', 'game.json', ...extras.filter((word) => word === '--coach')], isTerminal);
      ({ text: screen, status } = await cli.answer());
    } else {
      const answers = random.below(8) === 0 ? asides : answersTo(screen, way, random);
      ({ text: screen, status } = await cli.answer(answers[random.below(answers.length)]));
    }
  }
}

// A hint in a race for two waits for a long solve.
const QUICK_PRESETS = ['zilch', 'facebook', 'playr'];
const LONG_PRESETS = PRESET_NAMES.filter((name) => !QUICK_PRESETS.includes(name));

it.each(sized(QUICK_PRESETS, LONG_PRESETS))('score is kept to the end under %s @sized', async (preset) => {
  expect((await walk(PRESETS[preset], 'totals', preset, false)).isOver).toBe(true);
});

const WAYS = ['app dice', 'totals', 'faces'];
const walks = Array.from({ length: 3 * WALKS }, (_, at) => [Math.floor(at / 3), WAYS[at % 3], at]);

it.each(sized(walks, walks.slice(3)))('walk %i with %s reaches its end @sized', async (number, way, at) => {
  const isTerminal = process.platform === 'linux' && at % 2 === 0;
  expect((await walk(shortGameRules(100 + at), way, `${way} ${number}`, isTerminal)).isOver).toBe(true);
});

const OWN_WALKS = [
  ['faces', '--coach'],
  ['app dice', ''],
  ['app dice', '--coach'],
  ['faces', ''],
];

// These go by pipe, since on a terminal the coach's exact answer comes when it will.
it.each(Array.from({ length: WALKS + 1 }, (_, at) => [at, ...OWN_WALKS[at % OWN_WALKS.length]]))(
  'walk %i with own dice and %s %s reaches its end @slow',
  async (at, way, coach) => {
    const rules = { extends: ['kingdom-come', 'farkle', 'five-dice'][at % 3], end: { rounds: 2 } };
    const extras = ['--dice', 'devils-head,2xodd', ...(coach ? [coach] : [])];
    expect((await walk(rules, way, `own ${at}`, false, extras)).isOver).toBe(true);
  },
);
