import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { startServer } from '../../server/test/server.js';
import { returningUser } from './returning-user.js';

it('plays under the name that version 0.4 noted', () => {
  expect(returningUser('0.4').run('', 'c\nq\n').stdout).toContain('Zoë');
});

it('does not show again a reaction that version 0.4 noted as seen @slow', async () => {
  const [user, server] = [returningUser('0.4'), await startServer()];
  const table = await server.table();
  await table.call('POST', '/reactions', 1, { reaction: 'nice' });
  user.run(`link ${server.url} ${await server.device(table.tokens[0]).linkCode()}`);
  const listed = () => user.run(`tables ${server.url}`, 'q\n').stdout;
  expect(listed()).toContain('Bo: Nice!');
  const seen = join(user.notes, 'seen');
  writeFileSync(seen, readFileSync(seen, 'utf8').replace('TABLE', table.id));
  expect(listed()).toMatch(/Ann 0, Bo 0(?!.*Nice)/s);
});
