// The routes about clubs, over bare HTTP.
import { mkdtempSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ClubApi, followClub, importClub, randomId } from '@zilch-dice/client/internal';
import { createPlayer, ZilchGame } from '@zilch-dice/engine';
import Database from 'libsql';
import { describe, expect, it, onTestFinished } from 'vitest';
import { kept, openClub, saved, totalsOf } from './club.js';
import { serveHere, stopClock } from './in-process.js';
import { refusalOf, rounds, WAIT } from './server.js';

const DAY_MS = 86_400_000;

async function start(args?: string) {
  const server = await serveHere(args);
  return { server, club: await openClub(server) };
}

describe('roles', () => {
  it('lets anyone read, and only keepers write', async () => {
    const { server, club } = await start();
    const game = kept('g', 'Ann Bo', [300, 100]);
    await club.send(game);
    await club.call('PATCH', '/games/g', { counts: false });
    const before = await club.read();
    const writes = [
      ['PATCH', '', { name: 'Mine' }],
      ['POST', '/invitation', {}],
      ['PATCH', '/keepers/2', { role: 'organiser' }],
      ['POST', '/imports', {}],
      ['PUT', '/members/e', { name: 'Ed' }],
      ['POST', '/members/c/merge', { into: 'd' }],
      ['PUT', '/games/g', { game: saved(game), members: ['c', 'd'] }],
      ['PATCH', '/games/g', { counts: true }],
      ['PUT', '/evening', { at: 1, tables: [] }],
      ['PATCH', `/log/${(await club.read('/log')).log[0].id}`, { undone: true }],
    ];
    const other = await openClub(server);
    const statuses = async (token, list = writes) =>
      Promise.all(list.map(async ([...it]) => (await club.call(...it, token)).status));
    expect(await statuses(null)).toEqual(writes.map(() => 401));
    for (const token of [club.stranger, other.organiser]) expect(await statuses(token)).toEqual(writes.map(() => 403));
    expect(await statuses(club.keeper, writes.slice(1, 4))).toEqual([403, 403, 403]);
    expect((await server.api('POST', '/clubs', { body: { name: 'A' } })).status).toBe(401);
    expect([await club.read(), await other.table(), (await other.call('GET', '/games/g')).status]).toEqual([
      before,
      [],
      404,
    ]);

    const seenBy = async (token) => (await club.call('GET', '', undefined, token)).body;
    expect(before).toMatchObject({ name: 'Thursdays', rules: { name: 'Farkle' }, you: null });
    expect(JSON.stringify([before, await seenBy(club.stranger), await club.read('/export')])).not.toContain(
      club.invitation,
    );
    expect(await seenBy(club.keeper)).toMatchObject({ you: 'keeper', invitation: club.invitation });
    expect((await seenBy(club.organiser)).you).toBe('organiser');
  });

  it('replaces the invitation, drops keepers, and limits wrong guesses', async () => {
    const { club } = await start();
    const accept = (invitation: string) => club.call('POST', '/keepers', { invitation }, club.stranger);
    const replace = async (body) => (await club.call('POST', '/invitation', body, club.organiser)).body.invitation;
    const second = await replace({});
    expect([(await accept(club.invitation)).status, (await accept(second)).status]).toEqual([401, 200]);
    await club.call('PATCH', '/keepers/3', { role: 'organiser' }, club.organiser);
    await replace({ dropKeepers: true });
    expect((await club.read()).keepers.map(({ number, role }) => `${number} ${role}`)).toEqual([
      '1 organiser',
      '3 organiser',
    ]);
    expect(refusalOf(await club.call('PUT', '/members/e', { name: 'Ed' }))).toBe('403 NOT_KEEPER');
    for (let guess = 0; guess < 9; guess++) expect((await accept(`wrong${guess}`)).status).toBe(401);
    expect((await accept('wrong')).status).toBe(429);
  });

  it.each(['organiser', 'keeper'])(
    'gives a linked person the higher role, where the %s makes the code',
    async (maker) => {
      const { server, club } = await start();
      const [first, second] = maker === 'keeper' ? [club.keeper, club.organiser] : [club.organiser, club.keeper];
      await server.device(second).claim(await server.device(first).linkCode());
      for (const token of [first, second]) {
        expect((await club.call('GET', '', undefined, token)).body).toMatchObject({
          you: 'organiser',
          keepers: [{ name: 'Olga' }],
        });
        expect(await ClubApi.keptBy(server.url, token)).toEqual([club.id]);
      }
    },
  );

  it('keeps a club and its keepers while it is opened, and deletes it two years after @slow', async () => {
    const pass = stopClock();
    const { server, club } = await start();
    await club.send(kept('g', 'Ann Bo', [300, 100]));
    const after = async (days: number) => {
      await server.stop();
      pass(days * DAY_MS);
      await server.start();
    };
    for (const _ of [1, 2]) {
      await after(729);
      expect((await club.call('GET')).body.you).toBe('keeper');
    }
    await after(731);
    expect(refusalOf(await club.call('GET', '', undefined, null))).toBe('404 NO_CLUB');
    const left =
      'SELECT (SELECT count(*) FROM clubs) + (SELECT count(*) FROM club_saves) + count(*) AS count FROM keepers';
    await expect.poll(() => server.serving.online.store.row(left).count, WAIT).toBe(0);
  });
});

describe('games', () => {
  it('keeps the later copy, and refuses one that went another way', async () => {
    const { club } = await start();
    const copy = (totals) => kept('g', 'Ann Bo', totals, { rules: rounds(5) });
    const undone = copy([100, 200]);
    undone.undo();
    const replies = [];
    for (const game of [
      copy([100]),
      copy([100, 200]),
      copy([100, 200]),
      copy([100]),
      copy([100, 250]),
      undone,
      copy([100, 200]),
    ])
      replies.push(await club.send(game));
    expect(replies.map(({ status, body }) => body.copy ?? status)).toEqual([
      'new',
      'later',
      'same',
      'earlier',
      409,
      'later',
      'earlier',
    ]);
    expect((await club.send(kept('g', 'Ann Bo', [100], { rules: rounds(6) }))).status).toBe(409);
    expect(await club.read('/games/g')).toMatchObject({
      game: saved(undone),
      members: ['a', 'b'],
      counts: true,
      keeper: { name: 'Kim' },
    });
  });

  it('refuses a bad game, names the cause, and stores nothing @slow', async () => {
    const { club } = await start();
    const good = saved(kept('g', 'Ann Bo', [300, 100]));
    const withStan = new ZilchGame({
      id: 'g',
      players: ['human', 'standard'].map((kind) => createPlayer({ kind, name: kind })),
    });
    const cases = [
      [{ game: { ...good, actions: [{ type: 'bank' }] }, members: ['a', 'b'] }, '400 badGame'],
      [{ game: { ...good, rules: { ...good.rules, end: { rounds: 5000 } } }, members: ['a', 'b'] }, '400 badGame'],
      [{ game: { ...good, version: 99 }, members: ['a', 'b'] }, '400 badGame'],
      [{ game: { ...good, id: 'h' }, members: ['a', 'b'] }, '400 otherGame'],
      [{ game: JSON.stringify(good), members: ['a', 'b'] }, '400 badBody'],
      [`{"members":[],"game":{"a":${'['.repeat(200_000)}${']'.repeat(200_000)}}}`, '400 badBody'],
      [{ game: good, members: ['a'] }, '400 seatingLength'],
      [{ game: good, members: ['a', '__proto__'] }, '400 unknownMember'],
      [{ game: good, members: ['a', 'a'] }, '400 sitsTwice'],
      [{ game: saved(withStan), members: ['a', 'b'] }, '400 computerSeat'],
      [{ game: { ...good, seed: 'x'.repeat(1024 * 1024) }, members: ['a', 'b'] }, '413 tooLarge'],
    ];
    for (const [body, expected] of cases) {
      const reply = await club.call('PUT', '/games/g', body);
      expect(`${reply.status} ${reply.body.reason}`).toBe(expected);
    }
    expect(refusalOf(await club.call('PUT', `/members/${'x'.repeat(41)}`, { name: 'X' }))).toBe('400 BAD_ID');
    expect((await club.read('/games')).count).toBe(0);
    expect(
      (await club.call('PUT', '/games/g', { game: { ...good, seed: 'x'.repeat(1_000_000) }, members: ['a', null] }))
        .status,
    ).toBe(200);
  });

  it('has room for 200 members', async () => {
    const { club } = await start();
    const members = Array.from({ length: 196 }, (_, at) => ({ id: `m${at}`, name: `M${at}` }));
    await club.call('POST', '/imports', { members }, club.organiser);
    const put = async (id: string) => (await club.call('PUT', `/members/${id}`, { name: 'Zed' })).status;
    expect([await put('z'), await put('a')]).toEqual([409, 200]);
  });

  it('tells its followers of each change, and no other club’s', async () => {
    const { server, club } = await start();
    const other = await openClub(server);
    const heard = [];
    const listener = {
      club: () => heard.push('club'),
      game: ({ game, ranks }) => heard.push([game.players[0].total, ranks]),
      lost() {},
    };
    onTestFinished(followClub(new ClubApi(server.url, club.id), listener));
    await expect.poll(() => heard, WAIT).toEqual(['club']);
    await other.send(kept('g', 'Ann Bo', [50]));
    await club.send(kept('g', 'Ann Bo', [300]));
    await club.send(kept('g', 'Ann Bo', [300, 100]));
    await club.call('PUT', '/members/e', { name: 'Ed' });
    await expect.poll(() => heard, WAIT).toEqual(['club', [300, false], [300, true], 'club']);
  });
});

describe('standings', () => {
  async function withGames() {
    const { server, club } = await start();
    const on = (day: number) => ({ started: `2026-03-0${day}T20:00:00.000Z` });
    await club.send(kept('one', 'Ann Bo Guest', [300, 100, 200], on(1)));
    await club.send(kept('two', 'Bo Cy Ann', [500, 500, 0], on(2)));
    await club.send(kept('open', 'Di Ann', [900], on(3)));
    await club.send(kept('blank', 'Di Ann', [0, 0], on(3)));
    await club.send(kept('alone', 'Di', [900], on(3)));
    return { server, club };
  }

  it('ranks by wins and then by the rivals finished ahead of, guests included', async () => {
    const { club } = await withGames();
    expect((await club.read('/standings')).standings).toMatchObject([
      { member: 'c', name: 'Cy', games: 1, wins: 1, ahead: 1.5 / 2, pointsPerTurn: 500, bestTurn: 500 },
      { member: 'a', name: 'Ann', games: 2, wins: 1, ahead: 2 / 4, pointsPerTurn: 150, bestTurn: 300 },
      { member: 'b', name: 'Bo', games: 2, wins: 1, ahead: 1.5 / 4, pointsPerTurn: 300, bestTurn: 500 },
    ]);
    expect(await club.table('?to=2026-03-02T20:00:00Z')).toEqual(['Ann 1/1', 'Bo 0/1']);
    expect(await club.table('?from=2026-03-02T21:00+01:00&to=')).toEqual(['Bo 1/1', 'Cy 1/1', 'Ann 0/1']);
    for (const bad of ['yesterday', '2026-02-30', '2026-03-02T20:00', '5'])
      expect(refusalOf(await club.call('GET', `/standings?from=${bad}`))).toBe('400 BAD_PERIOD');
  });

  it('leads from each of a member’s figures to its games', async () => {
    const { club } = await withGames();
    expect((await club.read('/members/a')).record).toMatchObject({
      bestTurnGame: 'one',
      bestGame: { game: 'one', points: 300 },
      rivals: [
        { id: 'b', games: 2, ahead: 1, behind: 1 },
        { id: 'c', games: 1, ahead: 0, behind: 1 },
      ],
    });
    const ids = async (query: string) => (await club.read(`/games?${query}`)).games.map(({ id }) => id).join();
    const lists = await Promise.all(
      ['member=a', 'member=a&won=1', 'member=a&against=c', 'member=d', 'skip=3'].map(ids),
    );
    expect([lists, (await club.read('/members/d')).record]).toEqual([['two,one', 'one', 'two', '', 'two,one'], null]);
  });

  it('follows new and mended games in a large club, over any period @slow', async () => {
    const { club } = await start();
    const game = saved(kept('g', 'Ann Bo', [300, 100]));
    const games = Array.from({ length: 2200 }, (_, at) => ({
      game: { ...game, id: `g${at}` },
      members: ['a', 'b'],
      counts: true,
      startedAt: 1000 * Math.floor(at / 3),
    }));
    while (games.length > 0) await club.call('POST', '/imports', { games: games.splice(0, 200) }, club.organiser);
    const early = `?to=${new Date(500_000).toISOString()}`;
    expect([await club.table(early), await club.table()]).toEqual([
      ['Ann 1500/1500', 'Bo 0/1500'],
      ['Ann 2200/2200', 'Bo 0/2200'],
    ]);
    await club.call('PATCH', '/games/g5', { counts: false });
    await club.send(kept('new', 'Cy Bo', [300, 100]));
    expect([await club.table(early), await club.table()]).toEqual([
      ['Ann 1499/1499', 'Bo 0/1499'],
      ['Ann 2199/2199', 'Cy 1/1', 'Bo 0/2200'],
    ]);
  });

  it('writes a CSV file in which each name is text', async () => {
    const { server, club } = await withGames();
    for (const [id, name] of [
      ['a', '=1+1'],
      ['b', 'Bo, "the" Great'],
      ['c', '李雷'],
    ])
      await club.call('PUT', `/members/${id}`, { name });
    const response = await fetch(`${server.url}api/clubs/${club.id}/standings.csv`);
    expect(
      Buffer.from(await response.arrayBuffer())
        .toString()
        .split('\r\n'),
    ).toEqual([
      '\uFEFFPlace,Name,Games,Wins,Ahead,Points a turn,Best turn',
      '1,李雷,1,1,0.75,500,500',
      '2,"\t=1+1",2,1,0.5,150,300',
      '3,"Bo, ""the"" Great",2,1,0.375,300,500',
      '',
    ]);
  });
});

describe('mending', () => {
  it('merges two members, in later games too, and parts them again', async () => {
    const { club } = await start();
    await club.send(kept('one', 'Ann Bo', [300, 100]));
    await club.send(kept('two', 'Cy Bo', [300, 100]));
    const merge = (id: string, into: string) => club.call('POST', `/members/${id}/merge`, { into });
    expect([await merge('b', 'a'), await merge('a', 'a'), await merge('a', 'x')].map(({ status }) => status)).toEqual([
      409, 400, 400,
    ]);
    expect([(await merge('c', 'a')).status, (await merge('c', 'a')).status]).toEqual([200, 200]);
    await club.send(kept('three', 'Cy Di', [300, 100]));
    expect([await club.table(), (await club.read('/games/three')).members]).toEqual([
      ['Ann 3/3', 'Bo 0/2', 'Di 0/1'],
      ['a', 'd'],
    ]);
    expect((await club.send(kept('four', 'Cy Ann', [300, 100]))).status).toBe(400);
    // A phone that has read the merged id sends it back.
    await club.send(kept('three', 'Cy Di', [300, 100]), ['a', 'd']);
    expect((await club.read('/log')).log).toMatchObject([
      { by: { name: 'Kim' }, mend: { type: 'merged', from: 'Cy', to: 'Ann' } },
    ]);
    await club.undo(0);
    expect(await club.table()).toEqual(['Cy 2/2', 'Ann 1/1', 'Bo 0/2', 'Di 0/1']);
    await club.undo(0, false);
    expect((await club.read()).members.map(({ id }) => id)).toEqual(['a', 'b', 'd']);
  });

  it('sets a game aside, and does not count one again in which a member now sits twice', async () => {
    const { club } = await start();
    await club.send(kept('g', 'Ann Bo', [300, 100]));
    await club.call('PATCH', '/games/g', { counts: false });
    expect([await club.table(), (await club.read('/games/g')).counts]).toEqual([[], false]);
    expect((await club.call('POST', '/members/b/merge', { into: 'a' })).status).toBe(200);
    expect([await club.call('PATCH', '/games/g', { counts: true }), await club.undo(1)].map(refusalOf)).toEqual([
      '409 SAT_TOGETHER',
      '409 SAT_TOGETHER',
    ]);
    await club.undo(0);
    await club.undo(1);
    expect(await club.table()).toEqual(['Ann 1/1', 'Bo 0/1']);
  });

  it('logs corrections, seats and names, and undoes them from the latest back', async () => {
    const { club } = await start();
    const game = kept('g', 'Ann Bo', [300, 100]);
    await club.send(game);
    game.apply({ type: 'fix', round: 1, seat: 1, points: 1000 });
    await club.send(game);
    await club.call('PATCH', '/games/g', { members: ['a', 'c'] }, club.organiser);
    await club.call('PUT', '/members/a', { name: 'Annie' });
    const { log } = await club.read('/log');
    expect(log.map(({ by, mend }) => `${by.name} ${mend.type}`)).toEqual([
      'Kim renamed',
      'Olga reseated',
      'Kim corrected',
    ]);
    expect(log[2].mend.totals).toEqual({ from: [300, 100], to: [300, 1000] });
    expect([await club.table(), refusalOf(await club.undo(2))]).toEqual([['Cy 1/1', 'Annie 0/1'], '409 MENDED_SINCE']);
    for (const at of [0, 1, 2, 2]) expect((await club.undo(at)).status).toBe(200);
    // The phone that made the correction cannot bring it back by sending its copy again.
    expect([(await club.send(game)).body.copy, await club.table()]).toEqual(['earlier', ['Ann 1/1', 'Bo 0/1']]);
    await club.undo(2, false);
    expect(await club.totals('g')).toEqual([300, 1000]);
  });

  it.each([
    ['sent', [300, 500], [300, 100]],
    ['club', [300, 100], [300, 500]],
  ])('keeps the %s version of a fork, and the other in the log', async (choice, chosen, other) => {
    const { club } = await start();
    await club.send(kept('g', 'Ann Bo', [300, 100]));
    const body = { game: saved(kept('g', 'Ann Bo', [300, 500])), members: ['a', 'b'], choice };
    for (const _ of [1, 2]) expect((await club.call('PUT', '/games/g?change=once', body)).status).toBe(200);
    const both = async () => [await club.totals('g'), totalsOf((await club.read('/log/once/version')).game)];
    expect([await both(), (await club.read('/log')).log.length]).toEqual([[chosen, other], 1]);
    await club.undo(0);
    expect(await both()).toEqual([other, chosen]);
  });
});

describe('a club’s file', () => {
  it('opens on another server, whole, with a log that can still be undone @slow', async () => {
    const { club } = await start();
    const game = kept('one', 'Ann Bo', [300, 100], { started: null });
    await club.send(game);
    game.apply({ type: 'fix', round: 1, seat: 1, points: 1000 });
    await club.send(game);
    await club.send(kept('two', 'Cy Guest', [300, 100]));
    await club.send(kept('three', 'Di Bo', [300, 100]));
    await club.call('POST', '/members/c/merge', { into: 'a' });
    await club.call('PATCH', '/games/three', { counts: false });
    const [file, second] = [await club.read('/export'), await serveHere()];
    const [me, key] = [second.device(), randomId(26)];
    const id = await importClub(me, file, { keeper: 'Olga', key });
    expect(await importClub(me, file, { keeper: 'Olga', key })).toBe(id);
    expect((await second.api('GET', `/clubs/${id}/export`)).body).toEqual(file);
    const api = new ClubApi(second.url, id, me.token);
    for (const { id: entry } of await api.log()) await api.change(entry + 1, { type: 'undo', entry, undone: true });
    expect((await api.standings()).map((it) => `${it.name} ${it.wins}`)).toEqual(['Ann 1', 'Cy 1', 'Di 1', 'Bo 0']);

    const ring = {
      merged: [
        { id: 'x', name: 'X', into: 'y' },
        { id: 'y', name: 'Y', into: 'x' },
      ],
    };
    const illegal = {
      games: [{ ...file.games[0], game: { ...file.games[0].game, id: 'new', actions: [{ type: 'bank' }] } }],
    };
    for (const part of [ring, illegal]) await expect(api.importPart(part)).rejects.toMatchObject({ status: 400 });
  });

  const expectFixture = async (api: ClubApi) => {
    expect((await api.standings()).map((it) => `${it.name} ${it.wins}/${it.games}`)).toEqual(['Ann 1/2', 'Bo 1/2']);
    expect((await api.log()).map(({ mend }) => mend.type)).toEqual(['setAside', 'merged', 'corrected']);
    expect(totalsOf((await api.version((await api.log())[2].id)).game)).toEqual([300, 100]);
  };
  const fixture = (name: string) => readFileSync(new URL(`fixtures/${name}`, import.meta.url), 'utf8');

  it('opens in format version 1', async () => {
    const server = await serveHere();
    const id = await importClub(server.device(), JSON.parse(fixture('club-v1.json')), {
      keeper: null,
      key: randomId(26),
    });
    await expectFixture(new ClubApi(server.url, id));
  });

  it('is also read from a database in schema version 4', async () => {
    const server = await serveHere();
    const data = mkdtempSync(join(server.data, 'old-'));
    const database = new Database(join(data, 'zilch.db'));
    database.exec(`${fixture('schema-v4.sql')} UPDATE clubs SET opened_at = 1000 * unixepoch();`);
    database.close();
    await server.restart(data);
    const [id] = await ClubApi.keptBy(server.url, 'anns-token');
    await expectFixture(new ClubApi(server.url, id));
  });
});
