import type { Seat } from '@zilch-dice/engine';
import { isSamePerson } from '@zilch-dice/engine/library';
import { isPerson } from '@zilch-dice/engine/play';
import { t } from '@zilch-dice/engine/wording';
import { apiError, type ClubInfo, membersById, type Seating } from '@zilch-dice/protocol';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { enrol } from '../../data/clubs/device-clubs.js';
import { Button } from '../../ui/buttons.js';
import { ErrorLine } from '../../ui/error-line.js';
import { type Option, Select } from '../../ui/fields.js';
import { useTask } from '../../ui/use-task.js';

/** No member can have these ids. */
const [GUEST, NEW_MEMBER] = ['', '+'];

interface SeatingProps {
  readonly clubId: string;
  readonly club: ClubInfo;
  readonly players: readonly Seat[];
  readonly first: Seating;
  readonly action: string;
  readonly onSeating: (members: Seating) => Promise<void>;
}

/** Matches each person in a game to a member, a new member or nobody. */
export function SeatingForm({ clubId, club, players, first, action, onSeating }: SeatingProps): VNode {
  const byId = membersById(club);
  const [chosen, setChosen] = useState(() => first.map((id) => byId.get(id ?? '')?.id ?? GUEST));
  const task = useTask();
  const twice = byId.get(chosen.find((id, seat) => byId.has(id) && chosen.indexOf(id) < seat) ?? '');
  const optionsFor = (name: string): Option<string>[] => [
    [GUEST, t('A guest')],
    ...(club.members.some((member) => isSamePerson(member.name, name))
      ? []
      : [[NEW_MEMBER, t('A new member')] as const]),
    ...club.members.map((member) => [member.id, member.name] as const),
  ];
  const save = async (): Promise<void> => {
    if (twice) throw apiError('sitsTwice', twice);
    const members = players.map(({ name }, seat) =>
      chosen[seat] === NEW_MEMBER ? enrol(clubId, name) : chosen[seat] || null,
    );
    setChosen(members.map((id) => id ?? GUEST));
    await onSeating(members);
  };
  return (
    <div class="stack">
      {players.map(
        (player, seat) =>
          isPerson(player) && (
            <Select
              key={seat}
              label={player.name}
              value={chosen[seat] ?? GUEST}
              options={optionsFor(player.name)}
              onChange={(id) => setChosen(chosen.with(seat, id))}
            />
          ),
      )}
      <ErrorLine text={task.error} />
      <Button tone="safe" onClick={() => task.run(save)}>
        {action}
      </Button>
    </div>
  );
}
