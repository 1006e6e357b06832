import { DICE, endsTurn, isPerson, type PendingKeep, type ZilchEvent } from '@zilch-dice/engine';
import {
  describeEvent,
  describeRoundResult,
  describeShortfall,
  describeWinners,
  formatPoints,
  namePart,
} from '@zilch-dice/engine/text';
import type { VNode } from 'preact';
import { solverProgress } from '../solver/client.js';
import { SolverProgress } from '../solver/solved.js';
import { Key } from '../ui/action-button.js';
import { DiceRow } from '../ui/die.js';
import { PlayerName } from '../ui/player-name.js';
import { DiceArea } from './dice-area.js';
import { chosenKeep, type Draft } from './draft.js';
import type { Session } from './session.js';
import type { Shown } from './shown.js';
import { placesOf } from './turn-view.js';

interface FeltProps {
  readonly session: Session;
  readonly draft: Draft;
}

export function Felt({ session, draft }: FeltProps): VNode {
  const shown = session.shown.value;
  const { pending, players, seat, waitsForPerson } = shown;
  const { rules } = session.game;
  const view = session.turn.value;
  const choosing = pending.type === 'keep' && waitsForPerson && !session.isRolling.value ? pending : null;
  const chosen = choosing && chosenKeep(choosing, draft.chosen.value, rules).value;
  const missed = view.outcome && waitsForPerson && !session.isRolling.value ? missedZilch(shown) : undefined;
  return (
    <section class="felt" aria-label="Table">
      <Banner session={session} draft={draft} />
      <DiceArea
        view={view}
        draft={draft}
        isChoosing={choosing !== null}
        isHotChoice={chosen?.left === DICE}
        toEnter={'left' in pending ? pending.left : 0}
        names={session.names}
      />
      <div class={rules.keep === 'choose' ? 'under-dice reserved' : 'under-dice'}>
        {choosing && <Combinations pending={choosing} draft={draft} />}
        {players[seat]?.kind === 'optimal' && solverProgress.value > 0 && (
          <SolverProgress label="Opal is solving these rules" />
        )}
        {missed && missed !== view.outcome && (
          <p class="recap">
            {missed.dice.length > 0 && <DiceRow dice={missed.dice} />}
            <span>{describeEvent(missed, session.names)}</span>
          </p>
        )}
      </div>
    </section>
  );
}

/** The last person's turn if it was a zilch, which computers may since have swept off the table. */
function missedZilch({ events, players }: Shown): ZilchEvent | undefined {
  const people = players.map(isPerson);
  const turn = events.findLast((event) => endsTurn(event) && people[event.seat]);
  return turn?.type === 'zilch' ? turn : undefined;
}

function Banner({ session, draft }: FeltProps): VNode {
  const { pending, closer, leaders, round, players, events } = session.shown.value;
  const { names, game } = session;
  if (pending.type === 'over' || pending.type === 'round') {
    const last = events.findLast((event) => event.type === 'round');
    return (
      <div class="banner">
        <h2>{pending.type === 'over' ? `${describeWinners(leaders, names)}!` : `Round ${round} is over`}</h2>
        {pending.type === 'round' && last && names.length > 1 && <p class="goal">{describeRoundResult(last, names)}</p>}
      </div>
    );
  }
  const preview = pending.type === 'keep' ? chosenKeep(pending, draft.chosen.value, game.rules).value : undefined;
  const { turn, shortfall } = preview ?? pending;
  return (
    <div class="banner">
      <h2>
        <PlayerName name={names[pending.seat] ?? ''} />
        <span>’s {closer === null ? 'turn' : 'last turn'}</span>
      </h2>
      <p class="turn-points">
        <span class="unseen">Turn points: </span>
        {formatPoints(turn)}
      </p>
      <p class="goal">
        {shortfall && (
          <>
            <progress value={turn} max={shortfall.least} aria-hidden="true" />
            {describeShortfall(shortfall)}
          </>
        )}
        {!shortfall &&
          closer !== null &&
          `${names[leaders[0] ?? 0]} has ${formatPoints(players[leaders[0] ?? 0]?.total ?? 0)}`}
      </p>
    </div>
  );
}

function Combinations({ pending, draft }: { pending: PendingKeep; draft: Draft }): VNode {
  const chosen = String(draft.chosen.value.map((place) => pending.roll[place]).sort());
  return (
    <fieldset class="combinations" aria-label="Combinations">
      {pending.options.map(({ dice, parts, points }, index) => {
        const isChosen = String(dice) === chosen;
        const choose = (): void => {
          draft.chosen.value = isChosen ? [] : placesOf(dice, pending.roll);
        };
        const shortcut = index === 0 ? 'A' : undefined;
        return (
          <button
            key={String(dice)}
            type="button"
            aria-pressed={isChosen}
            aria-keyshortcuts={shortcut}
            onClick={choose}
          >
            {parts.map(namePart).join(' + ')} <b>{formatPoints(points)}</b>
            <Key name={shortcut} />
          </button>
        );
      })}
    </fieldset>
  );
}
