import { createHash } from 'node:crypto';
import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { startServer } from '../../server/test/server.js';
import { PATIENT_ANSWERS, WAIT } from './cli.js';
import { returningUser } from './returning-user.js';

describe('what version 0.2 noted', () => {
  it('still gives the last table', () => {
    expect(returningUser('0.2').run('', 'zilch\nq\n').stdout).toMatch(/Five Dice.*with real dice.*\[Zoë and Tim\]/s);
  });

  it('still keeps a mistake that was put right out of practice @slow', () => {
    const user = returningUser('0.2');
    expect(user.run('practice').stdout).toContain('A fresh position');
    rmSync(join(user.notes, 'practised'));
    expect(user.run('practice').stdout).toContain('one of your games');
  });

  it('still leads back to an online seat', async () => {
    const [user, server] = [returningUser('0.2'), await startServer()];
    const table = await server.table();
    const hash = createHash('sha256').update(`${server.url}api/tables/${table.id}`).digest('hex');
    writeFileSync(join(user.notes, `seats-${hash.slice(0, 24)}`), `[{"name":"Ann","token":"${table.tokens[0]}"}]`);
    user.start(`join ${server.url}#/table/${table.id}`).child.stdin.write(PATIENT_ANSWERS);
    await expect.poll(async () => (await table.info()).waitsFor, WAIT).toBe(1);
  });
});
