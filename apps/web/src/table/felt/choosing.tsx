// Choosing dice to keep, and then the move: the same in a game and in practice.

import { type GameState, moverOf, type PendingKeep } from '@zilch-dice/engine';
import { faceName, isFair, ORDINARY } from '@zilch-dice/engine/rules';
import { describeDice, formatPoints } from '@zilch-dice/engine/text';
import { dieTitle, namePart, t } from '@zilch-dice/engine/wording';
import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { Key } from '../../ui/action-button.js';
import { DiceRow, Die, sayFaces } from '../../ui/die.js';
import { Tumbling } from '../../ui/tumbling.js';
import { chosenKeep } from '../session/draft.js';
import type { TurnView } from '../turn-view.js';
import { placesOf, rollIn } from '../turn-view.js';

/** The places, in the roll, of the dice tapped. `change` is given the latest, which a quick second finger needs. */
export interface Choice {
  readonly chosen: readonly number[];
  /** The places of the dice that a hint says to keep. */
  readonly hinted?: readonly number[];
  readonly change: (next: (chosen: readonly number[]) => readonly number[]) => void;
}

/** The click that follows a pointer's release comes within this long. */
const CLICK_MS = 150;

export function DieToChoose({
  turn: { roll, own },
  place,
  choice: { chosen, hinted, change },
  settleMs,
}: {
  turn: TurnView;
  place: number;
  choice: Choice;
  /** While it tumbles, a tap only stops it, since nobody can have read it. */
  settleMs?: number;
}): VNode {
  const releasedAt = useRef(Number.NEGATIVE_INFINITY);
  const [face, die] = [roll[place] ?? 0, own?.[place]];
  // A face's key takes the next die that shows it; once all are taken, it puts this one back.
  const next = roll.findIndex((shown, at) => shown === face && !chosen.includes(at));
  const toggle = (): void =>
    change((now) => (now.includes(place) ? now.filter((at) => at !== place) : [...now, place]));
  // Two fingers at once make no click, so a pointer chooses as it lands.
  return (
    <button
      type="button"
      class={hinted?.includes(place) ? 'slot hinted' : 'slot'}
      aria-label={
        die && !isFair(die)
          ? t('{die} showing {face}', { die: dieTitle(die), face: sayFaces([face]) })
          : t('Die showing {face}', { face })
      }
      title={die && dieTitle(die)}
      aria-pressed={chosen.includes(place)}
      aria-keyshortcuts={next === place || next === -1 ? faceName(face) : undefined}
      onPointerDown={({ button }) => button === 0 && settleMs === undefined && toggle()}
      onPointerUp={({ timeStamp }) => {
        releasedAt.current = timeStamp;
      }}
      onClick={({ timeStamp }) => timeStamp - releasedAt.current > CLICK_MS && toggle()}
    >
      <Tumbling place={place} milliseconds={settleMs} own={die}>
        <Die face={face} own={die} />
      </Tumbling>
    </button>
  );
}

export function Combinations({
  state,
  pending,
  choice,
}: {
  state: GameState;
  pending: PendingKeep;
  choice: Choice;
}): VNode {
  const [turn, chosen] = [rollIn(state), chosenKeep(state, pending, choice.chosen).value];
  return (
    <fieldset class="combinations" aria-label={t('Combinations')}>
      {pending.options.map(({ dice, which, parts, points }, index) => {
        const isChosen = chosen?.option === pending.options[index];
        const places = placesOf({ keep: dice, which }, turn);
        const own = moverOf(state).dice && places.map((place) => turn.own?.[place] ?? ORDINARY);
        const name = `${parts.map(namePart).join(' + ')} ${formatPoints(points)}`;
        const shortcut = index === 0 ? 'A' : undefined;
        return (
          <button
            key={`${dice} ${which}`}
            type="button"
            aria-pressed={isChosen}
            aria-label={own ? `${name} (${describeDice(own)})` : name}
            aria-keyshortcuts={shortcut}
            onClick={() => choice.change(() => (isChosen ? [] : places))}
          >
            <DiceRow dice={dice} own={own} /> <b>{formatPoints(points)}</b>
            <Key name={shortcut} />
          </button>
        );
      })}
    </fieldset>
  );
}
