import { importClub, randomSecret } from '@zilch-dice/client/internal';
import { t } from '@zilch-dice/engine/wording';
import { CLUB_FILE, type ClubFile } from '@zilch-dice/protocol';
import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import * as v from 'valibot';
import { clubOn } from '../../data/clubs/device-clubs.js';
import { me } from '../../data/online/me.js';
import { givenName } from '../../data/storage/own-name.js';
import { showNotice } from '../../platform/messages.js';
import { Problem } from '../../platform/problem.js';
import { go } from '../../platform/router.js';
import { OpenFile } from '../../ui/files.js';
import { Progress } from '../../ui/solved.js';

/** About the longest text that a browser can hold. */
const MOST_BYTES = 500 * 1024 * 1024;

const list = v.array(v.looseObject({}));
const PARTS = v.object({
  name: v.string(),
  rules: v.looseObject({}),
  members: list,
  merged: list,
  games: list,
  log: list,
});

/** The server checks each member and game. */
function readClubFile(text: string): ClubFile {
  if (!/"format":\s*"zilch-club"/.test(text)) throw new Problem(t("It is not a club's file."));
  const { output: json } = v.safeParse(v.pipe(v.string(), v.parseJson()), text.trim());
  if (v.is(v.object({ version: v.pipe(v.number(), v.gtValue(CLUB_FILE.version)) }), json))
    throw new Problem(t('It was made by a newer version of Zilch.'));
  if (!v.is(PARTS, json)) throw new Problem(t('It is damaged, or has been cut short.'));
  return json as unknown as ClubFile;
}

export function ImportClub(): VNode {
  const [done, setDone] = useState<number | null>(null);
  /** The same file, tried again, goes on into the same club. */
  const last = useRef({ text: '', key: '' });
  const open = async (text: string): Promise<void> => {
    const file = readClubFile(text);
    if (last.current.text !== text) last.current = { text, key: randomSecret() };
    const { key } = last.current;
    setDone(0);
    const keeper = givenName()?.name ?? null;
    const id = await importClub(me, file, { keeper, key }, setDone).finally(() => setDone(null));
    await clubOn(id).sync(key);
    go(`club/${id}`);
    showNotice(t('The club is here, with new links.'), {
      link: { label: t('Invite the others'), path: `club/${id}/settings` },
    });
  };
  if (done !== null) return <Progress label={t('Importing the club')} done={done} />;
  return <OpenFile label={t("Import a club's file")} maxBytes={MOST_BYTES} onText={open} />;
}
