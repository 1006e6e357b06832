import type { OwnDie } from '@zilch-dice/engine';
import { describeDice } from '@zilch-dice/engine/text';
import { t } from '@zilch-dice/engine/wording';
import type { SeatInfo } from '@zilch-dice/protocol';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { DiceField } from '../../forms/dice-picker.js';
import { showNotice } from '../../platform/messages.js';
import { ErrorLine } from '../../ui/error-line.js';
import { useTask } from '../../ui/use-task.js';
import type { Visit } from './visit.js';

/** Chooses a seat's dice. Each pick is sent as it is made, since the host may start at any moment. */
export function LobbyDice({ visit, player }: { visit: Visit; player: SeatInfo }): VNode {
  const { players, you, rules } = visit.info.value;
  const task = useTask();
  const field = useRef<HTMLDivElement>(null);
  /** The latest choice, until the server has answered it. */
  const unsent = useRef<readonly OwnDie[] | null>(null);
  const send = async (): Promise<void> => {
    for (let dice = unsent.current; dice; dice = unsent.current) {
      const { api, info } = visit.follower;
      const seat = info.players.findIndex(({ id }) => id === player.id);
      // A refusal of a choice that has changed since is of no interest.
      await api.setDice(seat, dice, info).catch((error: unknown) => {
        if (unsent.current !== dice) return;
        unsent.current = null;
        throw error;
      });
      if (unsent.current === dice) unsent.current = null;
    }
  };
  useLayoutEffect(() => {
    const element = field.current;
    return () => {
      const { status, players } = visit.follower.info;
      if (status === 'lobby' || !(unsent.current || element?.querySelector('dialog'))) return;
      const dice = describeDice(players.find(({ id }) => id === player.id)?.dice);
      showNotice(t('The game began while you were choosing. These dice are in play: {dice}', { dice }));
    };
  }, []);
  return (
    <div ref={field} class="stack">
      <DiceField
        isLive
        label={player.id === players[you ?? -1]?.id ? t('Your dice') : t("{name}'s dice", { name: player.name })}
        dice={player.dice}
        rules={rules}
        onChange={(dice) => {
          unsent.current = dice;
          task.run(send);
        }}
      />
      <ErrorLine text={task.error} />
    </div>
  );
}
