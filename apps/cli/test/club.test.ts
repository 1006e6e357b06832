import { expect, it } from 'vitest';
import { kept, openClub } from '../../server/test/club.js';
import { startServer } from '../../server/test/server.js';
import { newUser } from './cli.js';

it('shows a club’s standings for this season or some days, in words, as JSON and as CSV @slow', async () => {
  const server = await startServer();
  const club = await openClub(server);
  await club.send(kept('old', 'Ann Bo', [300, 100], { started: '2020-06-15T12:00:00Z' }));
  await club.send(kept('new', 'Ann Cy', [100, 300]));
  await club.call('PUT', '/members/c', { name: '李雷' });
  const [{ run, json }, link] = [newUser(), `${server.url}#/club/${club.id}`];
  expect(run(`club ${link}/tv.`).stdout).toMatch(
    /Thursdays, \d{4}.*1\. 李雷 +1 +1 +100%.*2\. Ann.*Champion: 李雷 \(so far\)/s,
  );
  expect(json(`club ${link} --from 2020-01-01`)).toEqual([await club.read('/standings')]);
  expect(run(`club ${link} --to 2020-12-31 --csv`).stdout.split('\r\n').slice(1)).toEqual([
    '1,Ann,1,1,1,300,300',
    '2,Bo,1,0,0,100,100',
    '',
  ]);
  expect(run(`club ${link} --to 2019-12-31`).stdout).toBe('Thursdays, to 2019-12-31: no game counts yet.\n');
  for (const args of [`${link}x`, server.url, `${link} --from soon`, `${link} --csv --json`])
    expect(run(`club ${args}`)).toMatchObject({ status: 2, stdout: '', stderr: expect.stringMatching(/^.+\n$/) });
});
