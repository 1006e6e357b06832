// Who this user is at each server.
import { createHash } from 'node:crypto';
import { findServer, ifRefused, isSameHost, Me } from '@zilch-dice/client/internal';
import { quote } from '@zilch-dice/engine/input';
import { cleanName } from '@zilch-dice/engine/play';
import { readServer } from '@zilch-dice/protocol';
import * as v from 'valibot';
import { UsageError } from '../errors.js';
import { ownName, rememberOwnName } from '../game/own-name.js';
import { notePath, notePaths, readNote, writeNote } from '../storage/notes.js';
import type { Prompter } from '../terminal/prompter.js';

const PERSON = v.object({ server: v.string(), tokens: v.array(v.string()) });

/** A note is for one address, so that a token in it is never sent to any other. */
export function notePathFor(kind: string, address: string): string {
  return notePath(`${kind}-${createHash('sha256').update(address).digest('hex').slice(0, 24)}`);
}

/** Tokens that could not be stored, which then serve for this run. */
const unstored = new Map<string, readonly string[]>();

function tokensAt(server: string): readonly string[] {
  return unstored.get(server) ?? readNote(notePathFor('person', server), PERSON)?.tokens ?? [];
}

function store(server: string, tokens: readonly string[]): void {
  if (writeNote(notePathFor('person', server), { server, tokens }, 'who you are at this server'))
    unstored.delete(server);
  else unstored.set(server, tokens);
}

/** Adds tokens for `Me.gather` to make one person of. */
export function addTokens(server: string, tokens: readonly string[]): void {
  const known = tokensAt(server);
  if (tokens.some((token) => !known.includes(token))) store(server, [...new Set([...known, ...tokens])]);
}

export function knownServers(): string[] {
  const notes = notePaths('person-').flatMap((path) => readNote(path, PERSON) ?? []);
  return notes.filter(({ tokens }) => tokens.length > 0).map(({ server }) => server);
}

export function serverAt(address: string): string {
  const server = readServer(address);
  if (!server) throw new UsageError(`${quote(address)} is not a server's address. Write it as http://127.0.0.1:4173.`);
  return server;
}

/** This user at a server, wherever it redirects to. Their tokens follow only on the same host, as to HTTPS. */
export async function personAt(given: string): Promise<Me> {
  const server = await findServer(given);
  if (server !== given && isSameHost(server, given)) addTokens(server, tokensAt(given));
  return new Me(server, { read: () => tokensAt(server), write: (tokens) => store(server, tokens) });
}

/** Enter stands for the server that this user knows, if there is just one. */
export function askServer(prompter: Prompter): Promise<string> {
  const [usual, another] = knownServers();
  if (usual === undefined || another) return prompter.askToSetUp("The server's address, or q to go back?", serverAt);
  return prompter.askToSetUp(`The server's address, or q to go back? [${usual}]`, (text) => serverAt(text || usual));
}

/** Gives this terminal and its linked devices the same name, which is the latest. One that was signed out keeps its own. */
export async function shareName(me: Me): Promise<void> {
  const latest = await me.shareName(ownName()).catch(ifRefused([401], null));
  if (latest) rememberOwnName({ name: cleanName(latest.name), at: latest.at });
}
