import { DAILY_RULES, ZilchGame } from '@zilch-dice/engine';
import { OptimalComputer } from '@zilch-dice/engine/analysis';
import { describe, expect, it } from 'vitest';
import { jsonLines, newUser, PATIENT_ANSWERS } from './cli.js';

describe('zilch daily', () => {
  it("plays the date's seed with no hints, and reports the result beside Opal's", () => {
    const user = newUser();
    const { stdout, stderr } = user.run('daily --date 2026-01-02 --json', `h\n${PATIENT_ANSWERS}`);
    const events = jsonLines(stdout);
    const result = events.pop();
    const opal = new ZilchGame({ players: [new OptimalComputer()], rules: DAILY_RULES, seed: 'daily-2026-01-02' });
    expect([events[0], stderr]).toEqual([opal.play()[0], expect.stringContaining('no hints')]);
    const [{ players }] = user.json('review');
    expect(result).toEqual({
      type: 'daily',
      date: '2026-01-02',
      points: events.at(-1).totals[0],
      cost: players[0].cost,
      opal: opal.player.total,
      streak: 1,
    });
    expect([events.at(-2).round, result.cost > 0]).toEqual([10, true]);
  });

  it('counts the first finished attempt, goes on with an unfinished one, and keeps a streak', () => {
    const user = newUser();
    const daily = (date: string, answers = PATIENT_ANSWERS) => user.json(`daily --date ${date}`, answers);
    const first = daily('2025-12-31');
    expect(daily('2025-12-31', '#1\nr\n'.repeat(400))).toEqual([first.at(-1)]);
    const whole = newUser().json('daily --date 2026-01-01', PATIENT_ANSWERS);
    expect([...daily('2026-01-01', '#1\nb\nq\n'), ...daily('2026-01-01')]).toEqual(
      whole.with(-1, { ...whole.at(-1), streak: 2 }),
    );
    expect(daily('2026-01-03').at(-1).streak).toBe(1);
  });
});

it("zilch stats gives each person's record over finished games", () => {
  const user = newUser();
  expect(user.json('stats')).toEqual([{ players: [] }]);
  const sheet = 'play --players human:Ann,human:Bo --real-dice --rules basic --rounds 2';
  for (const turns of ['100 0 0 100', '500 0 0 50', '5000 q']) user.run(sheet, `${turns.replaceAll(' ', '\n')}\n`);
  user.run('play --players stan --rounds 1');
  expect(user.json('stats')[0].players).toMatchObject([
    { name: 'Ann', games: 2, wins: 2, turns: 4, pointsPerTurn: 150, bestTurn: 500, zilchRate: 0.5 },
    { name: 'Bo', games: 2, wins: 1, turns: 4, pointsPerTurn: 37.5, bestTurn: 100, zilchRate: 0.5 },
  ]);
  expect(user.run('stats').stdout).toMatch(/Ann: 2 games, 2 wins.*Basic, 2 rounds.*1–0 against Bo/s);
});

describe('zilch practice', () => {
  it('asks a past mistake until it is put right, and then fresh positions', () => {
    const user = newUser();
    user.run('play --players human:Ann,human:Bo --real-dice --rounds 1', '1000\n111523\nr\n23\n');
    const { stdout, status } = user.run('practice', 'r\nwhat\nb\nq\n');
    expect(status).toBe(0);
    expect(stdout).toMatch(
      /one of your games.*1,000 behind, on your last turn.*1 1 1 5 2 3.*large mistake: it costs 44\.4%.*Best is to keep 1 1 1 5, bank 1,050/s,
    );
    expect(stdout).toMatch(/44\.4%.*one of your games.*Right.*A fresh position.*1 right in 2 positions/s);
    expect(user.run('practice').stdout).not.toContain('one of your games');
  });

  it('repeats by seed', () => {
    const run = (seed: string) =>
      newUser().json(`practice --rules kingdom-come --target 2000 --seed ${seed}`, '#1 r\n#1 r\n');
    expect(run('a').map(({ type }) => type)).toEqual(['puzzle', 'answer', 'puzzle', 'answer', 'puzzle']);
    expect(run('a')).toEqual(run('a'));
    expect(run('a')).not.toEqual(run('b'));
  });
});
