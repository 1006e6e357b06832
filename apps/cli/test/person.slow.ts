import { spawn } from 'node:child_process';
import { createHash } from 'node:crypto';
import { mkdirSync, readdirSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { rounds, startServer } from '../../server/test/server.js';
import { BIN, newUser, PATIENT_ANSWERS, WAIT } from './cli.js';
import { hostTable } from './host-table.js';

const linkOf = (server, table) => `${server.url}#/table/${table.id}`;
const idsOf = (user) => user.json('tables')[0].tables.map(({ id }) => id);

/** Gives a user seats as version 0.2 noted them. */
function noteSeats(user, server, table, seats) {
  const notes = join(user.home, 'state/zilch/notes');
  const hash = createHash('sha256').update(`${server.url}api/tables/${table.id}`).digest('hex');
  mkdirSync(notes, { recursive: true });
  const note = seats.map((seat) => ({ name: ['Ann', 'Bo'][seat], token: table.tokens[seat] }));
  writeFileSync(join(notes, `seats-${hash.slice(0, 24)}`), JSON.stringify(note));
}

/** A user at a terminal. `type` waits for the text that the line should bring. */
function atTerminal(user, args: string) {
  const { cwd, env } = user.options;
  const command = `'${process.execPath}' '${BIN}' --fast ${args}`;
  const child = spawn('script', ['-qfec', command, '/dev/null'], {
    cwd,
    env: { ...env, TERM: 'xterm', NO_COLOR: '1' },
  });
  onTestFinished(() => child.kill('SIGKILL'));
  let screen = '';
  child.stdout.setEncoding('utf8').on('data', (chunk) => {
    screen += chunk;
  });
  const sees = (text: string, from = 0) =>
    expect.poll(() => screen.slice(from).replace(/\s+/g, ' '), WAIT).toContain(text);
  return {
    sees,
    type(line: string, reply: string) {
      child.stdin.write(`${line}\r`);
      return sees(reply, screen.length);
    },
  };
}

/** Goes once to a seat that version 0.2 noted, which makes it this user's. */
async function visit(user, server, table, seat: number) {
  noteSeats(user, server, table, [seat]);
  const { output, child, exit } = user.start(`join ${linkOf(server, table)}`);
  await expect.poll(output, WAIT).toContain('==');
  child.kill();
  await exit;
}

it('makes one person of old seats, and gives a linked terminal their tables and finished games', async () => {
  const server = await startServer();
  const [laptop, desktop, spare] = [newUser(), newUser(), newUser()];
  const [mine, theirs, over] = [await server.table(), await server.table(), await server.table(rounds(1))];
  while ((await theirs.info()).waitsFor === 0) await theirs.step();
  while (await over.step());
  for (const table of [mine, theirs, over]) await visit(laptop, server, table, 0);
  const [{ code }] = laptop.json('link');
  expect(desktop.run(['link', server.url, ...code.toLowerCase().split('-')]).stdout).toContain('linked');
  expect(idsOf(desktop).sort()).toEqual([mine.id, theirs.id, over.id].sort());
  expect(idsOf(desktop).at(-1)).toBe(over.id);
  expect(desktop.json('review')[0].players).toHaveLength(2);
  expect(spare.run(`link ${server.url} ${code}`).status).toBe(2);

  laptop.run('', 'name\nMimi\n');
  for (const user of [laptop, desktop]) idsOf(user);
  expect(desktop.run('', 'name\n\n').stdout).toContain('Your name? [Mimi]');

  const notes = join(desktop.home, 'state/zilch/notes');
  const person = readdirSync(notes).find((name) => name.startsWith('person-'));
  expect(statSync(join(notes, person)).mode & 0o777).toBe(0o600);
  const games = () => desktop.stateFiles().filter((name) => name.endsWith('.json'));
  rmSync(join(desktop.home, games()[0]));
  idsOf(desktop);
  expect(games()).toEqual([]);

  const [{ link: recovery }] = desktop.json('link --recovery');
  expect([spare.run(`join ${recovery}`).status, idsOf(spare)]).toEqual([2, []]);
  spare.run(`link ${recovery}`);
  expect(idsOf(spare)).toHaveLength(3);
  desktop.run('link --forget-others', 'y\n');
  expect([laptop, spare, desktop].map((user) => idsOf(user).length)).toEqual([0, 0, 3]);
});

it('asks before it gives its tables to a link, and tells each terminal once what was done to it', async () => {
  const server = await startServer();
  const [laptop, desktop] = [newUser(), newUser()];
  const [mine, lobby] = [await server.table(), await server.lobby()];
  await visit(laptop, server, mine, 1);
  await visit(desktop, server, lobby, 1);
  const [{ code }] = laptop.json('link');
  const fullWidth = code.replace(/./g, (sign) => String.fromCharCode(sign.charCodeAt(0) + 0xfee0));
  expect([desktop.run(`link ${fullWidth}`).status, idsOf(desktop)]).toEqual([2, [lobby.id]]);
  expect(desktop.run(`link ${fullWidth}`, 'y\n').stdout).toContain('This terminal is linked');

  await lobby.call('DELETE', '/seats/1', 0);
  await mine.call('POST', '/reactions', 0, { reaction: 'hello' });
  for (const user of [laptop, desktop]) expect(user.run('tables').stdout).toMatch(/Ann removed you.*Ann: Hello!/s);
  expect(laptop.run('tables').stdout).not.toContain('removed');
});

it('lists your move first, goes to it, and seats a second name at one login apart', async () => {
  const server = await startServer();
  const ann = newUser();
  const { host, link } = await hostTable(ann, server);
  const bo = ann.start(`join ${link} --name Bo`);
  bo.child.stdin.write(PATIENT_ANSWERS);
  host.child.stdin.write('\nq\n');
  await host.exit;
  ann.run(`host ${server.url} --name Ann --pace relaxed`, 'q\n');
  expect(ann.json('tables')[0].tables).toMatchObject([
    { link, you: 0, waitsFor: 0, players: [{ name: 'Ann' }, { name: 'Bo' }] },
    { status: 'lobby', pace: 'relaxed' },
  ]);
  expect(ann.run('tables', `1\n${PATIENT_ANSWERS}`).stdout).toMatch(/1 {2}Your turn.*2 {2}Not started.*Final score/s);
  expect(await bo.exit).toBe(0);
  expect(ann.run(`host ${server.url} --pace slow`)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('relaxed'),
  });
  expect(ann.run(`host ${server.url} --name Ann --rounds 1`, `tim\nstart\n${PATIENT_ANSWERS}`).status).toBe(0);
});

it.runIf(process.platform === 'linux')('asks before a skip, reacts, and gives a seat away and back', async () => {
  const server = await startServer('--tables-per-hour 0 --idle-seconds 0');
  const table = await server.table(rounds(50));
  const [annsLogin, bosLogin] = [newUser(), newUser()];
  noteSeats(annsLogin, server, table, [0]);
  noteSeats(bosLogin, server, table, [1]);
  const bo = atTerminal(bosLogin, `join '${linkOf(server, table)}'`);
  await bo.sees('Ann is taking a while');
  await bo.type('remove', 'last three turns');
  await bo.type('good luck', 'Bo: Good luck!');
  await bo.type('skip', 'Skip Ann?');
  await table.act(0, 0, { type: 'roll' });
  await bo.type('y', 'moved on');
  expect((await table.info()).players[0].skips).toBe(0);

  const stranger = atTerminal(newUser(), `join '${linkOf(server, table)}'`);
  await stranger.sees('type ask');
  await stranger.type('ask ann', 'You have asked');
  await bo.sees("Someone asks for Ann's seat");
  await bo.type('allow', "Give Ann's seat");
  await bo.type('y', "Bo let someone take Ann's seat");
  await stranger.sees('You have your seat again');
  const ann = atTerminal(annsLogin, `join '${linkOf(server, table)}'`);
  await ann.sees('type reclaim');
  await ann.type('reclaim', 'You have your seat again');

  process.kill(server.pid, 'SIGSTOP');
  await bo.type('nice', 'still being sent');
  process.kill(server.pid, 'SIGCONT');
  await ann.sees('Bo: Nice!');
  await bo.type('skip', 'Skip Ann?');
  await bo.type('y', "Bo skipped Ann's turn.");
  await ann.sees('Bo skipped your turn.');
  await atTerminal(annsLogin, `join '${linkOf(server, table)}'`).sees('Round 1: Bo skipped your turn.');
  expect((await table.info()).players[0].skips).toBe(1);
});
