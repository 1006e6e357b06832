import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { newUser } from './cli.js';

/** A user whose state folder is as that version left it. */
export function returningUser(version: string) {
  const user = newUser();
  const folder = join(user.home, 'state/zilch');
  cpSync(new URL(`fixtures/state-${version}`, import.meta.url), folder, { recursive: true });
  return { ...user, notes: join(folder, 'notes') };
}
