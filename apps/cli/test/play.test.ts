import { readFileSync } from 'node:fs';
import { Human, StandardComputer, ZilchGame } from '@zilch-dice/engine';
import { describe, expect, it } from 'vitest';
import { jsonLines, newUser, PATIENT_ANSWERS, untilBusy } from './cli.js';

const types = (events) => events.map(({ type }) => type).join(' ');

describe('the menu', () => {
  it('leads through both games and the help, in plain text within 80 columns', () => {
    const answers = [
      'how',
      'ZILCH',
      '2',
      'tim',
      '',
      '4',
      'Bo',
      'y',
      'no',
      '2',
      'play game',
      '3',
      'loaded',
      '8',
      '',
      '',
      'Exit',
      '5',
    ];
    const { stdout, stderr, status } = newUser().run('--seed menu', `${answers.join('\r\n')}\r\n`);
    expect([status, stderr]).toEqual([0, '']);
    expect(stdout).toMatch(
      /How to play.*Tim rolls.*Bo rolls.*After round 2.*Final score.*Exit game.*Round 3: loaded d8 rolls \d . fair d6/s,
    );
    expect(stdout).not.toContain('\x1b');
    expect(stdout.split('\n').filter((line) => line.length > 80)).toEqual([]);
  });

  it('offers rules, a target and real dice, remembers the table, and gives a set-up up at q @slow', () => {
    const user = newUser();
    const first = user.run('', 'zilch\n2\nq\nzilch\nrules\n6\ntarget 1,000\ndice\n2\nhuman\nAnn\nhuman\nBo\n1000\n');
    expect([first.status, first.stdout]).toEqual([
      0,
      expect.stringMatching(/Basic, to 1,000, with real dice.*Ann wins/s),
    ]);
    expect(user.run('', 'zilch\n\n0\n1000\n').stdout).toMatch(
      /Basic, to 1,000, with real dice.*\[Ann and Bo\].*Bo wins/s,
    );
    expect(user.run('play', '2\nhuman\nq\n')).toMatchObject({ status: 0, stderr: '' });
  });

  it('starts a game against a computer at one answer, and reaches every other way to play', () => {
    const ways = ['b', 'c', 'Farkle vs opal', 'tim kingdom come', 'f\n2\nAnn\nBo', 'k\n', 'daily', 'o\n?', 'j\n?'];
    const { status, stdout, stderr } = newUser().run('--seed ways', `${ways.join('\nq\n')}\nq\ns\nfarkel\n5\n`);
    expect([status, stderr]).toEqual([0, '']);
    const screens = stdout.split('Choose: ').slice(1);
    const expected = [
      /A fresh position/,
      /== Zilch.*Stan: 0/s,
      /== Farkle.*Opal: 0/s,
      /== Kingdom Come.*Tim: 0/s,
      /dice on the screen.*Round 1 · Ann.*Bo: 0/s,
      /with real dice.*\[Ann and Bo\].*Their faces/s,
      /Round 1 · Ann/,
      /not a server's address/,
      /not a table's link/,
      /finished/,
      /Answer one of: c, f/,
      /^5\n$/,
    ];
    expect(screens).toEqual(expected.map((screen) => expect.stringMatching(screen)));
  });

  it('takes the end of input as exit', () => {
    expect([newUser().run('').status, newUser().run('war').status]).toEqual([0, 0]);
  });
});

describe('zilch play', () => {
  it("plays the engine's game for the seed, and reads a line only at a choice", () => {
    const game = new ZilchGame({
      players: [new Human('Ann'), new StandardComputer()],
      seed: 'same',
      rules: { end: { rounds: 12 } },
    });
    let answers = '';
    for (game.play(); !game.isOver; game.play()) {
      const banks = game.pending.left < 4;
      answers += banks ? ' Bank \n' : '1\n';
      game.apply({ type: banks ? 'bank' : 'roll' });
    }
    expect(answers).toMatch(/Bank.*1/s);
    expect(newUser().json('play --players human:Ann,stan --seed same --rounds 12', answers)).toEqual(game.events);
  });

  it("prints the README's transcript", () => {
    const readme = readFileSync(new URL('../../../README.md', import.meta.url), 'utf8');
    const [, args, transcript] = /```console\n\$ npm start -s "--" (.*?)\n(.*?)```/s.exec(readme);
    expect(newUser().run(args.replaceAll('"', ''), 'b\n').stdout).toContain(transcript);
  });

  it('asks again after any bad answer, with one line', () => {
    const bad = ['12abc', '1.5', '-3', '1e3', '9', '0'];
    const { stdout, status } = newUser().run(
      'play --rounds 1',
      `${bad.join('\n')}\n1\nwizard\nstan\n${'x'.repeat(41)}\n\n`,
    );
    expect(status).toBe(0);
    expect(stdout.match(/ The number of players must be a whole number from 1 to 8\.$/gm)).toHaveLength(bad.length);
    expect(stdout).toMatch(/Answer 1 to 6.*1 to 40 characters.*Stan finishes/s);
  });

  it('shows the score, its reason, the meld, and the stakes of a choice', () => {
    const { stdout } = newUser().run('play --players human:Ann --real-dice', '222331\n444236\n\nb\nn\n');
    expect(stdout).toContain('Set aside 1 2 2 2 3 3 for 600 (full house, 2s and 3s: 500; one 1: 100)');
    expect(stdout).toContain('Turn: 600 · Hot dice! · 400 more to meld');
    expect(stdout).toMatch(/Roll 3 dice · 28% zilch.*Bank 1,000.*\n.*\nAnswer r to roll or b to bank/);
  });

  it('keeps odd names as plain text, aligned and told apart', () => {
    const players = 'stan:<b>Zoë</b>,stan:李雷,stan:\x1b[2JAl,tim,tim';
    const { stdout } = newUser().run(['play', '--players', players, '--rounds', '1']);
    const rows = stdout.split('After round 1 ==\n')[1].split('\n').slice(0, 6);
    expect(rows.map((row) => row.trim().split(/ {2,}/)[0])).toEqual([
      'Player',
      '<b>Zoë</b>',
      '李雷',
      'Al',
      'Tim',
      'Tim 2',
    ]);
    expect(new Set(rows.map((row) => row.replace(/[李雷]/g, '__').length)).size).toBe(1);
  });

  it('lets a person choose dice by face, by # or by Enter, and says why not', () => {
    const answers = ['112345', 'b', '111', '13', '1', 'r', '15523', '#2', 'r', '152', '', 'b'];
    const { stdout, stderr } = newUser().run(
      'play --players human --real-dice --rules basic --rounds 2 --json',
      `${answers.join('\n')}\n`,
    );
    expect(stderr).toMatch(/First keep some.*only 2 dice showing 1.*The 3 does not score/s);
    const keeps = jsonLines(stdout).filter(({ type }) => type === 'keep');
    expect(keeps.map(({ dice, turn }) => [dice.join(''), turn])).toEqual([
      ['1', 100],
      ['15', 250],
      ['15', 400],
    ]);
  });

  it('keeps the sheet for real dice, with undo across a computer', () => {
    const events = newUser().json(
      'play --players human,tim --real-dice --rules facebook --rounds 2 --seed u',
      '250\n1,000\nundo\n350\nzilch\n',
    );
    const undo = events.findIndex(({ type }) => type === 'undo');
    const timsRolls = (events) => events.filter(({ type, seat }) => type === 'roll' && seat === 1);
    const before = timsRolls(events.slice(0, undo));
    expect(timsRolls(events.slice(undo)).slice(0, before.length)).toEqual(before);
    expect([before.length > 0, events[0].total, events.at(-1).totals[0]]).toEqual([true, 1000, 350]);
  });

  it('takes a keep and a move as one answer, whole or not at all', () => {
    const answers = ['115234', '11 b', '15r', '1234', '1 R', '555', '#1,b'];
    const { stdout, stderr } = newUser().run(
      'play --players human --real-dice --rules farkle --rounds 1 --json',
      `${answers.join('\n')}\n`,
    );
    expect(stderr).toContain('That cannot be banked: 300 more to meld');
    expect(jsonLines(stdout).at(-1).totals).toEqual([750]);
  });

  it("shows the rivals' totals at a question, and help that fits a screen", () => {
    const { stdout } = newUser().run('play --players human:Ann,human:Bo --real-dice --rules playr', '1200\n?\nq\n');
    expect(stdout).toContain('Ann: 1,200  |  1,250 to lead, 10,000 to the target');
    const help = stdout.split('zilch: ?\n')[1].split('zilch: q')[0].split('\n');
    expect([help.length < 24, help.join()]).toEqual([
      true,
      expect.stringMatching(/8,000.*Four and a pair.*in a row.*fix ROUND/),
    ]);
  });

  it('plays the turn rules: an offer, forced hot dice, an instant win and an exact target @slow', () => {
    const user = newUser();
    const real = (rules, answers) =>
      user.run(`play --players human,human --real-dice --json --rules ${rules}`, `${answers.join('\n')}\nq\n`);
    const offer = real('high-stakes', ['500', '500', '555234', '555 b', 't', '123', 'b', 'f', 'z']);
    expect(offer.stderr).toContain('Take over 500 · roll 3 dice, 28% zilch');
    expect(
      jsonLines(offer.stdout)
        .filter(({ type }) => type !== 'round')
        .slice(5),
    ).toMatchObject([
      { type: 'piggyback', seat: 1, points: 500, left: 3 },
      {},
      {},
      { type: 'bank', points: 600 },
      { type: 'zilch', seat: 0, lost: 0 },
    ]);
    const five = real('five-dice', ['11155', '11155', 'b', 'win']);
    expect([five.stderr, jsonLines(five.stdout).at(-1)]).toMatchObject([
      expect.stringContaining('must be rolled again'),
      { winners: [0] },
    ]);
    user.shell(`echo '{"extends": "basic", "end": {"target": 500, "finish": "exact"}}' > exact.json`);
    expect(real('exact.json', ['550', '500']).stderr).toMatch(/exactly 500 to win.*550 overshoots/s);
  });

  it('mends the sheet: fix, undo, redo, add, remove, rename and end @slow', () => {
    const answers = [
      '500',
      '600',
      '100',
      'fix 1 mary ann 0',
      'n',
      'FIX 1 2 1,000',
      'undo',
      'redo',
      'add Cy',
      'remove 2',
      'rename Mary Ann Mo',
      '700',
      'sheet',
      'fix 9 1 0',
      'end',
    ];
    const user = newUser();
    const { stdout, status } = user.run(
      ['play', '--players', 'human:Mary Ann,human:Bo', '--real-dice', '--rules', 'farkle', '--target', '1500'],
      `${answers.join('\n')}\n`,
    );
    expect(status).toBe(0);
    expect(stdout).toMatch(
      /Mary Ann's 100 in round 2 .* counts as a zilch.*Nothing has changed.*Took back the correction.*Put back/s,
    );
    expect(stdout).toMatch(
      /1 Mo +2 Bo \(left\) +3 Cy\n +1 +500 +\(was 600\) \*1,000\n +2 +100 +700\n.*no finished turn in round 9.*Cy wins/s,
    );
    expect(stdout).not.toContain('zilch review');
    expect(user.json('review')[0].players.map(({ name }) => name)).toEqual(['Mo', 'Bo', 'Cy']);
  });

  it('rolls for who starts', () => {
    const { stdout } = newUser().run('play --players stan,tim,alice --roll-off --rounds 1 --seed 3');
    const [, starter] = /(\w+) starts/.exec(stdout);
    expect(stdout).toMatch(new RegExp(`^ +${starter} rolled [^]*?== Round 1 · ${starter}:`));
  });

  it('gives a hint, and a game against Opal @slow', () => {
    const { stdout, status } = newUser().run(
      'play --players human,opal --rules basic --target 1000 --seed 1',
      `h\nh\nh\n${PATIENT_ANSWERS}`,
    );
    expect(status).toBe(0);
    expect(stdout).toMatch(/Chance to win, exact.*\d\.\d%.*Opal rolls.*wins!/s);
  });
});

describe('leaving', () => {
  it('takes the end of input at "another round?" as no', () => {
    const { stdout, status } = newUser().run('play --players stan --json');
    expect([status, types(jsonLines(stdout).slice(-2))]).toEqual([0, 'round end']);
  });

  it('exits with 1 when input ends mid-game', () => {
    const { stderr, status } = newUser().run('play --players human --real-dice');
    expect([status, stderr]).toEqual([1, 'zilch: The input ended before the game did.\n']);
  });

  it.each([
    '',
    'play --players human --real-dice',
    'simulate --games 1,000,000,000',
    'solve --rules farkle --target 20000',
  ])('exits with 130 on Ctrl-C in "%s" @slow', async (args) => {
    const { child, exit, output } = newUser().start(args);
    if (args.startsWith('s')) await untilBusy(child);
    else await expect.poll(output, { timeout: 30_000 }).toMatch(/: $/);
    child.kill('SIGINT');
    expect(await exit).toBe(130);
    expect(output()).not.toMatch(/\n\s+at /);
  });

  it('is silent when its pipe closes, and whole when it does not @slow', () => {
    const user = newUser();
    expect(user.shell('zilch war --rounds 10000 --dice d6,d6 | head -1').stderr).toBe('');
    expect(user.json('war --rounds 10,000 --dice d6,d6')).toHaveLength(10_002);
  });
});

it('asks again after a piped line that is far too long @slow', () => {
  const { stdout, status } = newUser().shell(
    `(head -c 50000000 /dev/zero | tr '\\0' 1; printf '\\r\\n350\\n') | zilch play --players human --real-dice --rules basic --rounds 1`,
  );
  expect([status, stdout.match(/over the limit of 4,096 bytes|banks 350/g)]).toEqual([
    0,
    ['over the limit of 4,096 bytes', 'banks 350'],
  ]);
});

it.each([
  ['t', 3100],
  ['f', 600],
])('asks what six faces were for after a bank on hot dice: %s', (answer, total) => {
  const lines = `500\n500\n222333\n222333 b\n123346\n${answer}\nb\n`;
  const events = newUser().json('play --players human,human --real-dice --rules high-stakes --rounds 2', lines);
  expect(events.at(-1).totals).toEqual([3000, total]);
});
