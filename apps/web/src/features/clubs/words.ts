import { currentLocale, t } from '@zilch-dice/engine/wording';
import { type ClubGame, type ClubInfo, membersById, type Signature } from '@zilch-dice/protocol';

export function nameKeeper({ number, name }: Signature): string {
  return name ?? t('Keeper {number}', { number });
}

export function formatWhen(instant: number): string {
  return new Date(instant).toLocaleString(currentLocale(), { dateStyle: 'medium', timeStyle: 'short' });
}

/** Each seat by its member's present name, or a guest's or a computer's as it was entered. */
export function namesIn(
  club: ClubInfo,
  { players, members }: { players: readonly { name: string }[] } & Pick<ClubGame, 'members'>,
): string[] {
  const byId = membersById(club);
  return players.map(({ name }, seat) => byId.get(members[seat] ?? '')?.name ?? name);
}
