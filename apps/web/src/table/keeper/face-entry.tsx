import { type Move, moverOf, type PendingOffer, type PendingRoll } from '@zilch-dice/engine';
import { mayBeRolled } from '@zilch-dice/engine/play';
import { canShow, likenessOf } from '@zilch-dice/engine/rules';
import { dieTitle, formatLabel, rollLabel, t, tAs } from '@zilch-dice/engine/wording';
import type { VNode } from 'preact';
import { announce } from '../../platform/messages.js';
import { ActionButton } from '../../ui/action-button.js';
import { sayFaces } from '../../ui/die.js';
import { FaceKeys } from '../../ui/face-keys.js';
import { moveButtons } from '../felt/move-buttons.js';
import type { Session } from '../session/session.js';
import { rollIn } from '../turn-view.js';

/** The controls for real dice, roll by roll. Each keeps its place from one roll to the next. */
export function FaceEntry({
  session,
  pending,
  best,
}: {
  session: Session;
  pending: PendingRoll | PendingOffer;
  best?: Move;
}): VNode {
  const {
    view: { state, events },
    draft,
    mayGuess,
    takesAnyOrder,
  } = session;
  const { entered, startsAfresh } = draft.now.value;
  const { bank } = moveButtons(state, pending, [], (move) => void session.move(move), best);
  // After a bank on hot dice the same faces fit both answers to an offer, so the roll waits for one.
  const fitsBoth = pending.type === 'offer' && !startsAfresh && pending.offer.left === pending.left;
  const mustChoose = fitsBoth && entered.length === pending.left;
  const held = moverOf(state).dice && rollIn(state).own;
  const next = takesAnyOrder ? undefined : held?.[draft.nextPlace];
  const enter = (face: number): void => {
    const place = draft.nextPlace;
    if (place >= pending.left) return;
    const die = held?.[place];
    const dice = draft.now.value.entered.toSpliced(place, 1, face);
    if (mayGuess ? !mayBeRolled(state, events, dice) : die && !canShow(die, face)) {
      const text =
        mayGuess || !die
          ? t('Your dice cannot show those faces together.')
          : t('{die} never shows that face. Enter the dice in the order shown.', { die: dieTitle(die) });
      session.remark.value = { kind: 'refusal', text };
      return;
    }
    draft.enter(dice);
    const isInOrder = !takesAnyOrder && (held ?? []).every((own, at) => canShow(own, dice[at] ?? 1));
    if (dice.length === pending.left && !fitsBoth)
      void (isInOrder ? session.move({ keep: [], action: 'roll', dice }) : session.guess(dice));
    else announce(sayFaces([face]));
  };
  const roll = formatLabel(rollLabel(pending));
  let prompt = t('{roll}. {left, plural, one {Tap its face.} other {Tap each face.}}', { roll, left: pending.left });
  if (next && held?.some((die) => likenessOf(die) !== likenessOf(next)))
    prompt = t('{roll}. Next: {die}.', { roll, die: dieTitle(next) });
  if (draft.nextPlace < draft.shownFaces.length)
    prompt = entered.length > 0 ? t('Tap the right face.') : t('Tap a wrong die, or enter them all again.');
  if (pending.type === 'offer' && !startsAfresh)
    prompt = mustChoose ? t('Which were these dice for?') : t('Take over, or start afresh.');
  return (
    <div class="entry">
      <p>{prompt}</p>
      <FaceKeys
        onFace={enter}
        own={next}
        takesAny={mayGuess}
        hasWild={mayGuess && moverOf(state).dice?.some(({ wild }) => wild)}
        isLast={entered.length >= pending.left - 1}
      />
      <div class="controls">
        <ActionButton tone="safe" {...bank} />
        <ActionButton
          title={tAs('a button: enter the whole turn as one number', 'Total')}
          shortcut="P"
          onPress={() => draft.enterAs('points')}
        />
        <button
          type="button"
          class={draft.shownFaces.length > 0 ? 'action erase' : 'action erase off'}
          aria-label={t('Erase a die')}
          aria-disabled={draft.shownFaces.length === 0}
          aria-keyshortcuts="Backspace"
          data-repeats="true"
          onClick={() => draft.enter(draft.shownFaces.slice(0, -1))}
        >
          <strong>⌫</strong>
        </button>
        <ActionButton
          title={tAs('the bust', 'Zilch')}
          shortcut="Z"
          meaning={session.view.index}
          onPress={mustChoose ? undefined : () => void session.send({ type: 'result', points: 0 })}
        />
      </div>
    </div>
  );
}
