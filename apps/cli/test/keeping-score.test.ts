import { expect, it } from 'vitest';
import { jsonLines, newUser } from './cli.js';

const lines = (...answers: string[]) => `${answers.join('\n')}\n`;

it('adjusts totals and brings people back, with undo, and reads no extra line for an absurd total', () => {
  const { stdout, stderr } = newUser().run(
    'play --real-dice --rounds 5 --json --players human:Ann,human:Bo,human:Cy',
    lines(
      ...['35,000', 'adjust ann −500', 'adjust 2 + 1,000', 'undo', 'adjust Bo', 'adjust Bo 30'],
      ...['remove Bo', '१०००', 'add bo', 'remove 3', 'return', '325', '1.5', '−500', 'sheet', 'q'],
    ),
  );
  expect(jsonLines(stdout)).toMatchObject([
    { type: 'bank', seat: 0, total: 35_000 },
    { type: 'adjust', seat: 0, points: -500, total: 34_500 },
    { type: 'adjust', seat: 1, points: 1000, total: 1000 },
    { type: 'undo', totals: [34_500, 0, 0] },
    { type: 'leave', seat: 1 },
    { type: 'bank', seat: 2, total: 1000 },
    { type: 'round' },
    { type: 'return', seat: 1 },
    { type: 'leave', seat: 2 },
    { type: 'return', seat: 2 },
  ]);
  expect(stderr).toMatch(/Write adjust PLAYER.*between 0 and 50.*neither the faces.*decimal part.*is negative/s);
  expect(stderr).toMatch(/1 +35,000 +1,000\n +1 ± +-500\n +Total +34,500 +0 +1,000\n +± an adjustment/);
});

it('tells long names apart on the sheet, explains a zilch and offers, and shows the dice again after help', () => {
  const names = ['Thompson', 'Williams'].flatMap((family) => [`Grandma ${family}`, `Grandpa ${family}`]);
  const user = newUser();
  user.shell(`echo '{"extends":"kingdom-come","piggyback":true,"end":{"rounds":3}}' > rules.json`);
  const { stdout } = user.run(
    ['play', '--real-dice', '--rules', 'rules.json', '--players', names.map((name) => `human:${name}`).join()],
    lines('1,00,000', '500', '223344', '152346', '?', 'sheet', 'q'),
  );
  expect(stdout.match(/A total leaves no dice to take over/g)).toHaveLength(1);
  expect(stdout).toContain('Three pairs score under some rules');
  expect(stdout).toMatch(/q to quit, h for a hint.*adjust.*return.*Grandpa Williams rolls 1 5 2 3 4 6.*Score sheet/s);
  expect(stdout).toMatch(/1 GmT +2 GpT +3 GmW +4 GpW.*Total +100,000 +500 +0 +0\n +1 GmT: Grandma Thompson/s);
});

it('marks corrections on the sheet, counts voided banks again, and explains an overshoot', () => {
  const user = newUser();
  user.shell(`echo '{"extends":"farkle","end":{"target":1450,"finish":"exact"}}' > rules.json`);
  const { stdout } = user.run(
    'play --real-dice --players human:Ann --rules rules.json',
    lines('1000', '300', 'fix 1 Ann 0', 'y', 'sheet', 'fix 1 Ann 1000', '111234', 'q'),
  );
  expect(stdout).toMatch(/\(was 1,000\) \*zilch\n +2 +\(was 300\) !zilch\n +Total +0\n +\* corrected\n +! a bank/);
  expect(stdout).toMatch(/1 1 1 for 300 would overshoot the 150 needed\.\n +Set aside 1 for 100/);
});

it('names no winner where nobody scored', () => {
  const { stdout } = newUser().run('play --real-dice --players human:Ann,human:Bo', lines('z', 'end'));
  expect(stdout).toContain('Nobody scored.');
});

it('finishes a turn as a total at any of its questions, but not for a bare number', () => {
  const { stdout, stderr } = newUser().run(
    'play --real-dice --rules basic --players human:Ann,human:Bo',
    lines(
      ...['666154', '150', 'total 1350'],
      ...['666234', '1200', 'total 1,200'],
      ...['666234', 'r', '700', 'total', 'total 700'],
      ...['666234', '623', 'fix 2 2 1200', 'sheet', 'q'],
    ),
  );
  expect(stdout + stderr).toMatch(
    /type\s+total\s+150\..*type\s+total\s+1200\..*type\s+total\s+700\..*Write total POINTS/s,
  );
  expect(stdout.match(/If your table scores a roll otherwise/g)).toHaveLength(1);
  expect(stdout).toMatch(/If that scores at your table, type fix 2 2 .*Total +2,050 +2,400/s);
});
