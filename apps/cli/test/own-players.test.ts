import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { newUser } from './cli.js';

const LIKE_STAN = `import { Computer } from '@zilch-dice/engine';
export default class extends Computer { rollsOn({ dice }) { return dice >= 3; } }`;

function userWith(source: string) {
  const user = newUser();
  writeFileSync(join(user.home, 'mine.mjs'), source);
  return user;
}

it("simulates a module with Stan's rule to Stan's own figures, with nothing installed", () => {
  const user = userWith(LIKE_STAN);
  const [mine, stans] = ['./mine.mjs:Stan', 'stan'].map(
    (first) => user.json(`simulate --players ${first},tim --games 500 --seed a`)[0],
  );
  expect([mine.games, mine]).toEqual([500, stans]);
});

it('plays a game with a module, and with Pia @slow', () => {
  const user = userWith(LIKE_STAN);
  const [mine, stans] = ['./mine.mjs', 'stan'].map((first) =>
    user.json(`play --players ${first},pia --rounds 3 --seed a`),
  );
  expect([mine.at(-1).type, mine]).toEqual(['end', stans]);
});

it.each([
  ['export default 5', /mine\.mjs: Its default export must be a class/],
  ['export default {', /mine\.mjs: SyntaxError.*no types/],
  [LIKE_STAN.replace('return dice >= 3', 'throw new Error("No idea")'), /mine\.mjs:2.*No idea/],
  [LIKE_STAN.replace('rollsOn', 'rollOn'), /needs a method rollsOn/],
  [LIKE_STAN.replace('return', ''), /rollsOn must return true or false, not undefined/],
])('names what is wrong with a module (%#) @slow', (source, cause) => {
  const { status, stderr } = userWith(source).run('simulate --players ./mine.mjs,tim --games 5');
  expect([status, stderr]).toEqual([2, expect.stringMatching(cause)]);
});

it('has Pia between the fixed computers and Opal @slow', () => {
  const user = newUser();
  const [stan, pia] = ['stan', 'pia'].map(
    (kind) =>
      user.json(`simulate --players ${kind},opal --rules farkle --target 4000 --games 40000 --seed a`)[0].players[0],
  );
  expect(pia.interval[0]).toBeGreaterThan(stan.interval[1]);
  expect(pia.interval[1]).toBeLessThan(0.5);
});
