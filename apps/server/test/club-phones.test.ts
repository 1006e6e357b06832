// Keepers' phones, running the real client, with no signal, against each other, and after a restore.
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { foundClub, joinClub, kept, openClub, saved, totalsOf } from './club.js';
import { serveHere } from './in-process.js';
import { refusalOf, rounds, startServer } from './server.js';
import { clubsThroughFaults, clubsThroughKills, floodAClub } from './trials.js';

const table = async (phone) => (await phone.api.standings()).map((it) => `${it.name} ${it.wins}/${it.games}`);
const totalsOn = (phone, key: string) => totalsOf(saved(phone.game(key)));
const refusals = async (phone) => (await phone.waiting()).map(({ note }) => note.refused?.reason);

async function twoPhones() {
  const server = await serveHere();
  const olga = await foundClub(server.url);
  return { server, olga, kim: await joinClub(server.url, olga) };
}

it('sends a game kept with no signal, with a new member and a guest who joined it', async () => {
  const { server, kim } = await twoPhones();
  await server.stop();
  kim.start(kept('g', 'Ann Bo', [100]));
  kim.queue({ type: 'add', member: 'z', name: 'Zoë' });
  kim.play('g', (game) => game.apply({ type: 'join', name: 'Cy' }));
  kim.play('g', (game) => game.undo());
  for (const name of ['Visitor', 'zoë']) kim.play('g', (game) => game.apply({ type: 'join', name }));
  for (const points of [200, 300, 400]) kim.play('g', points);
  await expect(kim.send()).rejects.toMatchObject({ reason: 'unreachable' });
  expect(await refusals(kim)).toEqual([undefined]);
  await server.start();
  await kim.send();
  expect([await kim.waiting(), await table(kim)]).toEqual([[], ['Zoë 1/1', 'Bo 0/1', 'Ann 0/1']]);
});

it.each([
  ['sent', [100, 200]],
  ['club', [100, 500]],
])('lets a second phone take over, and a person choose the %s version when both went on', async (choice, totals) => {
  const { olga, kim } = await twoPhones();
  const begun = kept('g', 'Ann Bo', [100], { rules: rounds(2) });
  olga.start(begun);
  await olga.send();
  kim.start(begun);
  kim.play('g', 500);
  await kim.send();
  olga.play('g', (game) => game.apply({ type: 'result', points: 250 }));
  olga.play('g', (game) => game.undo());
  olga.play('g', 200);
  await olga.sync();
  await olga.pull('g');
  expect([await refusals(olga), totalsOn(olga, 'g')]).toEqual([['forked'], [100, 200]]);
  await olga.choose('g', choice);
  await kim.pull('g');
  expect([totalsOn(olga, 'g'), totalsOn(kim, 'g'), await refusals(olga), await refusals(kim)]).toEqual([
    totals,
    totals,
    [],
    [],
  ]);
  kim.play('g', 50);
  await kim.send();
  await olga.pull('g');
  expect(totalsOn(olga, 'g')).toEqual([150, totals[1]]);
});

it.each(['its later changes', 'a keeper', 'everything'])('sends again when a restore has lost %s', async (lost) => {
  const server = await serveHere();
  const olga = await foundClub(server.url);
  const early = server.backUp();
  const kim = await joinClub(server.url, olga);
  kim.start(kept('one', 'Ann Bo', [100]));
  await kim.send();
  const backup = { 'its later changes': server.backUp(), 'a keeper': early, everything: join(server.data, 'empty') }[
    lost
  ];
  kim.play('one', 200);
  olga.queue({ type: 'add', member: 'd', name: 'Di' });
  olga.start(kept('two', 'Di Bo', [300, 100]));
  olga.start(kept('three', 'Cy Bo', [300, 100]));
  await olga.send();
  await kim.sync();
  kim.start(kept('four', 'Di Bo', [300, 100]));
  await kim.make({ type: 'count', game: 'three', counts: false });
  await olga.make({ type: 'merge', member: 'd', into: 'a' });
  await olga.make({ type: 'rename', member: 'b', name: 'Bob' });
  await olga.make({ type: 'rename', member: 'a', name: 'Wrong' });
  await olga.make({ type: 'undo', entry: (await olga.api.log())[0].id, undone: true });
  expect(await table(olga)).toEqual(['Ann 2/3', 'Bob 1/3']);

  await server.restart(backup);
  // Kim's phone is first, and so comes before the game that it set aside, or before the club itself.
  await kim.sync().catch((error) => expect([lost, error.reason]).toEqual(['everything', 'noClub']));
  for (const phone of [olga, kim]) await phone.sync();
  expect([await table(kim), await kim.waiting(), await olga.waiting()]).toEqual([['Ann 2/3', 'Bob 1/3'], [], []]);
  expect([olga.notes.info.you, kim.notes.info.you, (await kim.api.log()).length]).toEqual(['organiser', 'keeper', 4]);
});

it('numbers namesakes as before, whichever phone sends them again after a restore', async () => {
  const { server, olga, kim } = await twoPhones();
  const backup = server.backUp();
  olga.queue({ type: 'add', member: 'first', name: 'Pat' });
  kim.queue({ type: 'add', member: 'second', name: 'Pat' });
  for (const phone of [olga, kim]) await phone.sync();
  await server.restart(backup);
  await kim.sync();
  expect((await kim.api.info()).members.slice(-2).map(({ id }) => id)).toEqual(['first', 'second']);
});

it('does not make a dropped keeper one again, and keeps their unsent game', async () => {
  const { server, olga, kim } = await twoPhones();
  await olga.replaceInvitation(true);
  await server.restart();
  kim.start(kept('g', 'Ann Bo', [100, 200]));
  await kim.send();
  expect([kim.notes.info.you, (await kim.waiting()).length, await table(kim)]).toEqual([null, 1, []]);
});

it('replaces the link again after a restore, takes a dropped keeper’s lost game, and tells the organiser', async () => {
  const { server, olga, kim } = await twoPhones();
  const [backup, oldest] = [server.backUp(), olga.notes.info.invitation];
  kim.start(kept('g', 'Ann Bo', [200, 100]));
  await kim.send();
  await olga.replaceInvitation(true);
  await olga.replaceInvitation(false);
  await kim.sync();
  expect([kim.notes.info.you, olga.notes.areKeepersBack]).toEqual([null, undefined]);
  const [newest, lee] = [olga.notes.info.invitation, await joinClub(server.url, olga)];
  await server.restart(backup);
  for (const phone of [olga, lee, kim, olga]) await phone.sync();
  expect([olga.notes.info.invitation, lee.notes.info.you, olga.notes.areKeepersBack]).toEqual([newest, 'keeper', true]);
  expect(await table(olga)).toEqual(['Ann 1/1', 'Bo 0/1']);
  olga.noteKeepersSeen();
  await olga.sync();
  expect(olga.notes.areKeepersBack).toBe(false);
  await expect(kim.api.accept(oldest, 'Kim')).rejects.toMatchObject({ reason: 'wrongInvitation' });
});

it('does not bring a lost link back over one that was made after the restore', async () => {
  const { server, olga, kim } = await twoPhones();
  await olga.api.makeOrganiser(2);
  const backup = server.backUp();
  await olga.replaceInvitation(false);
  await server.restart(backup);
  await kim.replaceInvitation(false);
  await olga.sync();
  expect(olga.notes.info.invitation).toBe(kim.notes.info.invitation);
});

it('still sends its games when a restore has taken back its role of organiser', async () => {
  const { server, olga, kim } = await twoPhones();
  const backup = server.backUp();
  await olga.api.makeOrganiser(2);
  await kim.replaceInvitation(false);
  kim.start(kept('g', 'Ann Bo', [200, 100]));
  await server.restart(backup);
  await kim.sync();
  expect([kim.notes.info.you, await table(kim)]).toEqual(['keeper', ['Ann 1/1', 'Bo 0/1']]);
});

it('has each game once and whole, through a lossy network @slow', () => clubsThroughFaults(4));

it('has every game that it answered, when it is killed at random @slow', () => clubsThroughKills(6));

it('answers another club and a table while one club floods it @slow', floodAClub);

it('refuses what a full disk cannot take, and has all that it answered @slow', async () => {
  const server = await startServer('--tables-per-hour 0', 'ulimit -f 900');
  const club = await openClub(server);
  let [reply, answered] = [{ status: 200 }, -1];
  while (reply.status === 200) reply = await club.send(kept(`g${++answered}`, 'Ann Bo', [300, 100]));
  const refused = [
    reply,
    await club.call('PATCH', '/games/g0', { counts: false }),
    await club.call('POST', '/members/c/merge', { into: 'a' }),
  ];
  expect([answered > 1, refused.map(refusalOf)]).toEqual([true, refused.map(() => '507 NOT_STORED')]);
  await server.restart();
  expect([await club.table(), await club.read('/log')]).toEqual([
    [`Ann ${answered}/${answered}`, `Bo 0/${answered}`],
    { log: [] },
  ]);
});
