import { expect, it } from 'vitest';
import { returningUser } from './returning-user.js';

it('gives the daily result that version 0.3 noted, though its game is gone @slow', () => {
  expect(returningUser('0.3').run('daily --date 2026-12-31').stdout).toContain('6,000 points');
});

it('offers the server at which version 0.3 noted a person', () => {
  expect(returningUser('0.3').run('', 'host\nq\n').stdout).toContain('[http://127.0.0.1:4311/]');
});

it("plays version 0.3's last set-up again, with the catalogue's weights but for a die that was changed @slow", () => {
  const user = returningUser('0.3');
  for (const _ of ['as it was stored', 'as it is stored now']) {
    const { stdout } = user.run('', 'f\n\ndice\nq\n');
    expect(stdout).toMatch(/Saint Antiochus +20% +7% +40%.*Painted +17% +6% +6% +6% +50%.*Tengri \(1 is wild\)/s);
  }
});
