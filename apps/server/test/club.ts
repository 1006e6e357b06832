// Clubs, and keepers' phones, for tests.
import { ClubApi, DeviceClub, randomSecret } from '@zilch-dice/client/internal';
import { createPlayer, loadGame, saveGame, ZilchGame } from '@zilch-dice/engine';
import { deviceAt, rounds } from './server.js';

/** A kept game of so many rounds, after some turns entered as totals. Each name's first letter is its member's id. */
export function kept(id: string, names: string, totals: number[], options = {}) {
  const players = names.split(' ').map((name) => createPlayer({ kind: 'human', name }));
  const game = new ZilchGame({ id, players, rules: rounds(1), realDice: true, seed: 'kept', ...options });
  for (const points of totals) game.apply({ type: 'result', points });
  return game;
}

export const saved = (game) => JSON.parse(saveGame(game));
const initials = (game) => game.state.players.map(({ name }) => (name === 'Guest' ? null : name[0].toLowerCase()));

/** A club over bare HTTP, with Ann, Bo, Cy and Di as members, an organiser, a keeper and a stranger. */
export async function openClub(server) {
  const person = async () => (await server.api('POST', '/people')).body.token;
  const [organiser, keeper, stranger] = [await person(), await person(), await person()];
  const body = { name: 'Thursdays', rules: 'farkle', keeper: 'Olga' };
  const { id, invitation } = (await server.api('POST', '/clubs', { token: organiser, body })).body;
  const call = (method: string, path = '', body?, token = keeper) =>
    server.api(method, `/clubs/${id}${path}`, { token, body });
  const read = async (path = '') => (await call('GET', path, undefined, null)).body;
  await call('POST', '/keepers', { invitation, name: 'Kim' });
  for (const name of ['Ann', 'Bo', 'Cy', 'Di']) await call('PUT', `/members/${name[0].toLowerCase()}`, { name });
  return {
    ...{ id, invitation, organiser, keeper, stranger, call, read },
    send: (game, members = initials(game), more = {}) =>
      call('PUT', `/games/${game.id}`, { game: saved(game), members, ...more }),
    totals: async (game: string) => totalsOf((await read(`/games/${game}`)).game),
    /** As "Ann 1/2": wins of games. */
    table: async (query = '') =>
      (await read(`/standings${query}`)).standings.map((it) => `${it.name} ${it.wins}/${it.games}`),
    undo: async (at: number, undone = true) => call('PATCH', `/log/${(await read('/log')).log[at].id}`, { undone }),
  };
}

export const totalsOf = (json) => loadGame(JSON.stringify(json)).state.players.map(({ total }) => total);

/** The real client, with its notes and games in memory. */
function phoneAt(url: string, id: string, me = deviceAt(url)) {
  const games = new Map();
  let notes = null;
  const put = (game) => games.set(game.id, { text: saveGame(game), revision: (games.get(game.id)?.revision ?? 0) + 1 });
  const club = new DeviceClub(me, id, {
    read: () => notes,
    write(given) {
      notes = JSON.parse(JSON.stringify(given));
    },
    revisions: async (keys) => keys.map((key) => games.get(key)?.revision),
    load: async (key) => games.get(key),
    replace: async (key, revision, game) => (games.get(key).revision === revision ? put(game).get(key).revision : null),
  });
  return Object.assign(club, {
    me,
    game: (key: string) => loadGame(games.get(key).text),
    start(game) {
      put(game);
      club.hold(game.id, game.id, saved(game), initials(game));
    },
    play(key: string, change) {
      const game = loadGame(games.get(key).text);
      if (typeof change === 'number') game.apply({ type: 'result', points: change });
      else change(game);
      put(game);
    },
  });
}

/** An organiser's phone, in a new club with Ann, Bo and Cy. `retry` wraps each call to the server. */
export async function foundClub(url: string, retry = (call) => call()) {
  const [me, key] = [deviceAt(url), randomSecret()];
  const id = await retry(async () =>
    ClubApi.create(url, await me.ensure(), { name: 'Club', rules: 'basic', keeper: 'Olga', key }),
  );
  const phone = phoneAt(url, id, me);
  await retry(() => phone.sync(key));
  for (const name of ['Ann', 'Bo', 'Cy']) phone.queue({ type: 'add', member: name[0].toLowerCase(), name });
  await retry(() => phone.sync());
  return phone;
}

export async function joinClub(url: string, organiser, retry = (call) => call()) {
  const phone = phoneAt(url, organiser.id);
  await retry(() => phone.me.ensure());
  await retry(() => phone.api.accept(organiser.notes.info.invitation, 'Kim'));
  await retry(() => phone.sync());
  return phone;
}
