import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { jsonLines, newUser } from './cli.js';

const KINGDOM = '--rules kingdom-come --target 2000';
const TWO = '--real-dice --players human:Ann,human:Bo';
const ofType = (lines, ...types: string[]) => lines.filter(({ type }) => types.includes(type));

it('scores a wild face, and prints it as w', () => {
  const user = newUser();
  expect(user.run('score 11w --rules kingdom-come').stdout).toContain('1 1 w scores 1,000');
  expect(user.json('score --rules kingdom-come', '1234w\n5w\n').map(({ dice, points }) => [dice, points])).toEqual([
    [[1, 2, 3, 4, 0], 500],
    [[5, 0], 50],
  ]);
});

it("lists the catalogue, with the game's names, what is not covered, and its credit", () => {
  const { stdout } = newUser().run('dice');
  expect(stdout).toMatch(/pie +6\/1\/3\/3\/0\/0 +46% +8% +23% +23% +0% +0%/);
  expect(stdout).toMatch(/three +Trinity die/);
  expect(stdout.replace(/\s+/g, ' ')).toMatch(/Balatro's die .* not covered.*version 1\.5.*kcd2-mod-docs/);
});

it('ranks sets by their known worth @slow', () => {
  const [{ exhaustive, sets }] = newUser().json(`dice best --own weighted ${KINGDOM}`);
  expect(exhaustive).toBe(true);
  expect(sets[0]).toEqual({ dice: ['weighted', ...Array(5).fill('ordinary')], points: expect.closeTo(732.2163, 3) });
});

it("leaves Saint Antiochus' die out of the best six @slow", () => {
  const [{ sets }] = newUser().json('dice best --own 3xsaint-antiochus,3xweighted,3xfavourable --rules kingdom-come');
  expect(sets[0].dice.toSorted()).toEqual([...Array(3).fill('favourable'), ...Array(3).fill('weighted')]);
  expect(sets[0].points).toBeCloseTo(3371.3, 1);
});

it('asks which dice only where that matters, and carries them through a resume to the record @slow', () => {
  const user = newUser();
  const first = user.run(`play ${TWO} ${KINGDOM} --dice weighted,devils-head --json`, '1w1234\n1 r\n9\n2\nq\n');
  expect(first.stderr).toContain("in this order: Weighted, Devil's head, 4 × Ordinary");
  expect(first.stderr).toContain('Answer 1 to 2');
  expect(jsonLines(first.stdout)).toMatchObject([{ dice: [1, 0, 1, 2, 3, 4] }, { dice: [1], which: [2], left: 5 }]);
  // The second die is the wild one, so its 1 is the wild face.
  const rest = user.json('resume', 'r\n11111\n#1 b\n');
  expect(rest).toMatchObject([{ dice: [1, 0, 1, 1, 1] }, { which: [0, 1, 3, 4, 5] }, { total: 4100 }, { type: 'end' }]);
  expect(user.json('stats')[0].players[0]).toMatchObject({ games: 0, withOwnDice: { games: 1 } });
});

it('coaches the first person, takes Enter for the advice and a total for the rival, and undoes @slow', () => {
  const answers = ['223346', '300', 'u', '350', '111155', '', ''].join('\n');
  const lines = newUser().json(`play ${TWO} --rules kingdom-come --target 1000 --coach`, answers);
  expect(ofType(lines, 'advice')).toMatchObject([{ seat: 0 }]);
  expect(ofType(lines, 'bank', 'undo', 'end')).toMatchObject([
    { seat: 1, points: 300 },
    { type: 'undo' },
    { seat: 1, points: 350 },
    { seat: 0 },
    { winners: [0] },
  ]);
});

it('guesses which die is which for the coach, where the order typed cannot be right @slow', () => {
  const game = `play ${TWO} --rules kingdom-come --target 1000 --dice pie,weighted --json`;
  const [coached, plain] = [`${game} --coach`, game].map((args) => newUser().run(args, '653661\nq\n'));
  expect(ofType(jsonLines(coached.stdout), 'roll')[0].dice.slice(0, 2)).toEqual([3, 1]);
  expect([coached.stderr.includes('is a guess'), ofType(jsonLines(plain.stdout), 'roll')]).toEqual([true, []]);
});

it('tells totals from faces where points go in fives', () => {
  const user = newUser();
  const faces = { 1: [10, 20, 100, 200, 400, 800], 5: [5, 10, 50, 100, 200, 400] };
  writeFileSync(join(user.home, 'tens.json'), JSON.stringify({ extends: 'kingdom-come', scoring: { faces } }));
  const answers = ['115', '12345', '123', '5', '1,115', '+1115', 'q'].join('\n');
  const { stdout, stderr } = user.run(`play ${TWO} --rules tens.json --json`, answers);
  expect(ofType(jsonLines(stdout), 'bank').map(({ points }) => points)).toEqual([115, 5, 1115, 1115]);
  expect(stderr).toContain('For points, type +12345.');
  expect(stderr).toContain('123 is neither the faces of 6 dice nor a multiple of 5.');
});

it('takes a set as it is printed, or counted in plain words @slow', () => {
  const user = newUser();
  const ranked = (own) => user.run(['dice', 'best', '--own', own, ...KINGDOM.split(' ')]);
  expect(ranked('"2 pie, weighted"').stdout).toContain('2xpie');
  expect(ranked('lodaed').stderr).toContain('Did you mean "loaded"?');
});

it('resumes the game that was last left, and takes its file after --coach @slow', () => {
  const user = newUser();
  for (const name of ['Cy', 'Di']) user.run(`play --real-dice --players human:${name},human:Bo ${KINGDOM}`, 'q\n');
  const first = user.stateFiles().find((path) => path.endsWith('.json') && user.read(path).includes('"Cy"'));
  expect(user.run(['resume', '--coach', join(user.home, first)], 'q\n').stdout).toContain('zilch resume --coach 1');
  expect(user.run('resume', 'q\n').stdout).toContain('Cy');
});
