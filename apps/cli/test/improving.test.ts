import { ZilchGame } from '@zilch-dice/engine';
import { OptimalComputer } from '@zilch-dice/engine/analysis';
import { DAILY_RULES } from '@zilch-dice/engine/library';
import { describe, expect, it } from 'vitest';
import { BIN, jsonLines, newUser, PATIENT_ANSWERS } from './cli.js';

describe('zilch daily', () => {
  it("plays the date's seed with no hints, and reports the result beside Opal's @slow", () => {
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
      accuracy: players[0].accuracy,
      opal: opal.player.total,
      streak: 0,
    });
    expect([events.at(-2).round, result.cost > 0]).toEqual([10, true]);
  });

  it('takes a daily game that version 0.2 saved as the one that counts @slow', () => {
    const user = newUser();
    const result = user.json('daily', PATIENT_ANSWERS).at(-1);
    user.shell(`cd state/zilch; rm -r notes; sed -i.old 's/"version":3/"version":2/' daily-*`);
    expect(user.json('daily')).toEqual([result]);
  });
});

it("zilch stats gives each person's record over finished games @slow", () => {
  const user = newUser();
  expect(user.json('stats')).toEqual([{ players: [] }]);
  const sheet = 'play --players human:Ann,human:Bo --real-dice --rules basic --rounds 2';
  for (const turns of ['100 0 0 100', '500 0 0 50', '5000 q']) user.run(sheet, `${turns.replaceAll(' ', '\n')}\n`);
  user.run('play --players stan --rounds 1');
  expect(user.json('stats')[0].players).toMatchObject([
    { name: 'Ann', games: 2, wins: 2, turns: 4, pointsPerTurn: 150, bestTurn: 500, zilchRate: 0.5 },
    { name: 'Bo', games: 2, wins: 1, turns: 4, pointsPerTurn: 37.5, bestTurn: 100, zilchRate: 0.5 },
  ]);
  expect(user.run('stats').stdout).toMatch(
    /Ann: 2 games, 2 wins.*Basic, 2 rounds.*1–0 against Bo.*penalties are\s+left out/s,
  );
  // What was cached follows a copy, a deletion and a change.
  user.shell(
    'cd state/zilch; cp $(grep -l \'"points":500}\' *.json) copy.json; rm $(grep -l \'"points":100}\' *.json)',
  );
  user.run('resume', 'end\n');
  expect(user.json('stats')[0].players[0]).toMatchObject({ name: 'Ann', games: 2, bestTurn: 5000, turns: 3 });
});

it('ranks people over the games that were begun between two dates', () => {
  const user = newUser();
  const sheet = 'play --players human:Ann,human:Bo,human:Cy --real-dice --rules basic --rounds 1';
  user.run(sheet, '100\n300\n200\n');
  user.shell(`sed -i 's/"started":"[^"]*"/"started":"2020-06-15T12:00:00.000Z"/' state/zilch/*.json`);
  user.run(sheet, '100\n0\n200\n');
  const ranked = (options) => user.json(`stats${options}`)[0].players.map(({ name, ahead }) => `${name} ${ahead}`);
  expect(ranked('')).toEqual(['Cy 0.75', 'Bo 0.5', 'Ann 0.25']);
  expect(ranked(' --from 2020-06-14 --to 2020-06-16')).toEqual(['Bo 1', 'Cy 0.5', 'Ann 0']);
  expect(user.run('stats --from 2021-01-01').stdout).toMatch(/Standings.*Cy +1 +1 +100%.*Ann +1 +0 +50%/s);
  expect(user.run('stats --from 2021-01-01 --to 2020-01-01').stderr).toContain('is later than');
});

describe("a lone player's record", () => {
  it('takes in the games played with no name, once one is typed, and is not given to people whose score is kept @slow', () => {
    const user = newUser();
    const names = () => user.json('stats')[0].players.map(({ name, games }) => `${name} ${games}`);
    // One round has one choice at most, and input that ends at "another round?" ends the game.
    user.run('play --players human,stan --rounds 1 --seed a', 'bank\n');
    expect(names()).toEqual(['Player 1 1']);
    user.run('', 'k\n1\nGran\nq\n');
    expect(names()).toEqual(['Player 1 1']);
    user.run('', '1\ndice\n1\nhuman\nAnn\nbank\n');
    expect(names()).toEqual(['Ann 2']);
    user.run('', 'k\n2\nGran\nBo\nq\n');
    user.run('', 'c\nbank\n');
    expect(names()).toEqual(['Ann 3']);
    user.run('', 'name\nAnnie\nc\nbank\n');
    expect(names().sort()).toEqual(['Ann 2', 'Annie 2']);
  });

  it('has their accuracy and their costliest mistake, on a terminal alone @slow', () => {
    const user = newUser();
    user.run('play --players human:Ann,human:Bo --real-dice --rounds 1', '1000\n111523\nr\n23\n');
    user.shell(`mkdir -p state/zilch/notes; echo '{"name":"Bo","at":5}' > state/zilch/notes/own-name`);
    const { accuracy } = user.json('review')[0].players[1];
    const { stdout } = user.shell(`NO_COLOR=1 script -qec '"${process.execPath}" "${BIN}" stats' /dev/null`);
    expect(stdout).toMatch(
      new RegExp(
        `Bo's accuracy: Zilch, 1 round.* ${(100 * accuracy).toFixed(accuracy ? 1 : 0)}%, below .*Costliest mistake`,
        's',
      ),
    );
    expect(user.run('stats').stdout).not.toContain('accuracy');
  });
});

describe('zilch practice', () => {
  it('asks a past mistake until it is put right, and then fresh positions @slow', () => {
    const user = newUser();
    user.run('play --players human:Ann,human:Bo --real-dice --rounds 1', '1000\n111523\nr\n23\n');
    const { stdout, status } = user.run('practice', 'r\nwhat\nb\nq\n');
    expect(status).toBe(0);
    expect(stdout).toMatch(
      /one of your games.*1,000 behind\. This is your last turn.*1 1 1 5 2 3.*Large mistake: it costs 44\.4%.*Best is to keep 1 1 1 5 and bank 1,050/s,
    );
    expect(stdout).toMatch(/44\.4%.*one of your games.*Right.*A fresh position.*1 right in 2 positions/s);
    expect(user.run('practice').stdout).not.toContain('one of your games');
  });
});
