// Linking this terminal and a person's other devices.

import { checkSameHost, type Me } from '@zilch-dice/client/internal';
import { counted } from '@zilch-dice/engine/wording';
import { ApiError, deviceLink, LINK_MINUTES, linkTo } from '@zilch-dice/protocol';
import { UsageError } from '../errors.js';
import { paragraph } from '../terminal/layout.js';
import { report, say, style } from '../terminal/output.js';
import type { Prompter } from '../terminal/prompter.js';
import { linkLines } from './link-lines.js';
import { offerTables } from './my-tables.js';
import { personAt, shareName } from './person.js';

export async function showLinkCode(server: string): Promise<void> {
  const me = await personAt(server);
  const code = await me.linkCode();
  await shareName(me);
  const link = deviceLink(me.server, code);
  const how = `On your other device, open this link or enter the code. It works once, within ${LINK_MINUTES} minutes, and whoever uses it plays as you.`;
  report({ type: 'link', code, link }, () => [...paragraph(how, '  '), `  ${style.bold(code)}`, ...linkLines(link)]);
}

export async function showRecoveryLink(server: string): Promise<void> {
  const me = await personAt(server);
  const code = await me.recoveryCode();
  await shareName(me);
  const link = deviceLink(me.server, code);
  const how = 'Keep this link private. It gives any device your tables, at any time, until you make another.';
  report({ type: 'recovery', code, link }, () => [...paragraph(how, '  '), ...linkLines(link)]);
}

/** A script is asked only if the terminal has tables to give away. */
async function agreesToLink(prompter: Prompter, me: Me): Promise<boolean> {
  const { length } = await me.tables();
  if (length === 0 && !prompter.isInteractive) return true;
  const own = length > 0 ? `, and at the ${counted(length, 'table')} that it has already` : '';
  const warning = `Whoever made this code can then play as you, wherever this terminal sits down${own}. Go on only if you made it yourself.`;
  say(...paragraph(warning, '  '));
  return prompter.confirm('Link this terminal?');
}

export async function claimCode(prompter: Prompter, server: string, code: string): Promise<void> {
  const me = await personAt(server);
  checkSameHost(server, me.server);
  if (!(await agreesToLink(prompter, me))) {
    if (!prompter.isInteractive) throw new UsageError('Nothing was linked. To link, answer y.');
    return say('  Nothing was linked.');
  }
  await me.claim(code).catch((error: unknown) => {
    if (!(error instanceof ApiError) || !error.params.tableId) throw error;
    throw new UsageError(`${error.message} It is ${linkTo({ server: me.server, id: String(error.params.tableId) })}`);
  });
  say(style.green('  This terminal is linked.'));
  await offerTables(prompter, [me.server]);
}

export async function forgetOtherDevices(prompter: Prompter, server: string): Promise<void> {
  const me = await personAt(server);
  if (me.token === null) throw new UsageError(`This terminal has not played at ${me.server}.`);
  if (!(await prompter.confirm('Sign out your other devices, and end your recovery link?'))) return;
  await me.forgetOtherDevices();
  say('  Now only this terminal plays as you.');
}
