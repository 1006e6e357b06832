import { type GameState, type KeepOption, moverOf, type OwnDie } from '@zilch-dice/engine';
import { barOf, isTurnFresh, roomLeft } from '@zilch-dice/engine/play';
import { formatPoints } from '@zilch-dice/engine/text';
import { describeLoss, dieTitle, namePart, t, tAs } from '@zilch-dice/engine/wording';
import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { Burst } from '../../ui/burst.js';
import { Die, sayFaces } from '../../ui/die.js';
import { Tumbling } from '../../ui/tumbling.js';
import { isBigBank } from '../session/feedback.js';
import { moving } from '../session/motion.js';
import { openHandOf } from '../session/open-hand.js';
import { placesOf, rollIn, type TurnView } from '../turn-view.js';
import { type Choice, DieToChoose } from './choosing.js';
import { OpenTriple } from './open-triple.js';
import './dice-area.css';

/** Dice that are kept unasked lie among the others for a moment, and then slide aside. */
const REST_MS = 260;
const SLIDE_MS = 240;

/** Real dice, as they are being entered. */
export interface Entry {
  readonly faces: readonly number[];
  /** The place whose face comes next. */
  readonly next: number;
  /** The faces are not in the order of the dice, so none is shown as any die's. */
  readonly isAnyOrder: boolean;
  /** Picks an entered die, to give it another face. */
  readonly onPick: (place: number) => void;
}

interface DiceAreaProps {
  readonly state: GameState;
  readonly turn: TurnView;
  /** Null unless dice are to be chosen. */
  readonly choice: Choice | null;
  /** Only while the faces of real dice are wanted. */
  readonly entry?: Entry;
  /** The keep that the dice chosen so far would make. */
  readonly preview: KeepOption | null | undefined;
  /** An offer to take over has been turned down. */
  readonly startsAfresh?: boolean;
  /** While the roll tumbles, when each die comes to rest. */
  readonly settling?: readonly number[];
  /** Shown under the dice. */
  readonly children?: ComponentChildren;
}

export function DiceArea(props: DiceAreaProps): VNode {
  const { state, turn, choice, entry, preview, startsAfresh, settling = [], children } = props;
  const { rules, diceLeft: toEnter } = state;
  // What comes of a roll is not shown until it has stopped.
  const view =
    settling.length === 0
      ? turn
      : {
          ...turn,
          keep: null,
          end: null,
          aside: turn.aside.slice(0, turn.aside.length - (turn.keep?.parts.length ?? 0)),
        };
  const area = useRef<HTMLDivElement>(null);
  const restedRoll = useRef(view.rollId);
  const kept = placesOf({ keep: view.keep?.parts.flatMap(({ dice }) => dice) ?? [], which: view.keep?.which }, view);
  const held = moverOf(state).dice && rollIn(state).own;

  useLayoutEffect(() => {
    if (settling.length > 0) return;
    if (area.current && moving(1) > 0) slideAside(area.current, kept, restedRoll.current === view.rollId ? 0 : REST_MS);
    restedRoll.current = view.rollId;
  }, [view.rollId, view.keep, settling.length]);

  const entered = entry?.faces ?? [];
  // Own dice are shown before they are rolled, since which they are, and their order, matter.
  const awaitsHeld = held && state.phase === 'turn' && view.roll.length === 0 && !view.end;
  const awaitsNext = entry && rules.keep === 'choose' && view.keep && !view.end;
  const showsTurn = entered.length === 0 && !awaitsNext;
  const isHandGone = startsAfresh || (showsTurn && view.end !== null && isTurnFresh(state)) || preview?.lands;
  const open = isHandGone
    ? null
    : preview
      ? { hand: preview.next, room: roomLeft(state) - preview.points }
      : openHandOf(state);
  let dice: VNode[];
  if (awaitsHeld || !showsTurn)
    dice = Array.from({ length: toEnter }, (_, place) =>
      entrySlot(place, entry, entry?.isAnyOrder ? undefined : held?.[place]),
    );
  else if (choice)
    dice = view.roll.map((_, place) => (
      <DieToChoose key={place} turn={view} place={place} choice={choice} settleMs={settling[place]} />
    ));
  else if (view.roll.length === 0)
    dice = Array.from({ length: view.end ? rules.dice : toEnter }, (_, place) => slot(place, place + 1, 'gone'));
  else
    dice = view.roll.map((face, place) =>
      slot(place, face, kept.includes(place) && 'gone', view.own?.[place], settling[place]),
    );

  return (
    <div class="dice-area" ref={area} style={{ '--slide': `${moving(REST_MS + SLIDE_MS)}ms` }}>
      <OpenTriple rules={rules} open={open} />
      <div class="roll-box">
        <fieldset
          key={view.rollId}
          class={`roll dice-${dice.length}`}
          aria-label={describeArea(showsTurn ? view.roll : [], entered)}
        >
          {dice}
        </fieldset>
        {showsTurn && <Stamp key={`${view.rollId} ${view.end?.seat}`} view={view} state={state} />}
        {preview?.left === rules.dice && (
          <p class="stamp hot chosen">
            <strong>{t('Hot dice!')}</strong>
          </p>
        )}
      </div>
      <ul class={`aside ${view.end?.type ?? ''}`} aria-label={tAs('the dice that have been kept', 'Set aside')}>
        {(showsTurn || toEnter < rules.dice ? view.aside : []).map((part, index) => (
          <li key={`${index} ${part.dice}`}>
            <span class="dice-row">
              {part.dice.map((face, die) => (
                <Die key={die} face={face} own={part.own?.[die]} />
              ))}
            </span>
            <small>
              {namePart(part)} <b>{formatPoints(part.points)}</b>
            </small>
          </li>
        ))}
      </ul>
      {children}
    </div>
  );
}

function slot(place: number, face: number | null, style: string | false, own?: OwnDie, settleMs?: number): VNode {
  return (
    <span key={place} class={style ? `slot ${style}` : 'slot'} title={own && dieTitle(own)}>
      <Tumbling place={place} milliseconds={settleMs} own={own}>
        <Die face={face} own={own} />
      </Tumbling>
    </span>
  );
}

function entrySlot(place: number, entry: Entry | undefined, own?: OwnDie): VNode {
  const face = entry?.faces[place];
  const isNext = place === entry?.next;
  if (face === undefined) return slot(place, null, entry !== undefined && (isNext ? 'next' : 'waiting'), own);
  return (
    <button
      key={place}
      type="button"
      class={isNext ? 'slot next' : 'slot'}
      aria-label={t('Correct die {number}, which shows {face}', { number: place + 1, face: sayFaces([face]) })}
      onClick={() => entry?.onPick(place)}
    >
      <Die face={face} own={own} />
    </button>
  );
}

function describeArea(roll: readonly number[], entered: readonly number[]): string {
  if (entered.length > 0) return t('Entered: {faces}', { faces: sayFaces(entered) });
  return roll.length > 0 ? t('Dice: {faces}', { faces: sayFaces(roll) }) : t('Dice: not rolled yet');
}

function Stamp({ view: { end, keep }, state }: { view: TurnView; state: GameState }): VNode | null {
  if (end?.type === 'zilch') {
    return (
      <p class="stamp zilch">
        <strong>{tAs('the bust, on a stamp', 'Zilch!')}</strong> <span>{describeLoss(end, state.rules)}</span>
      </p>
    );
  }
  if (end) {
    const isBig = isBigBank(state.rules, end.points);
    return (
      <p class={isBig ? 'stamp bank big' : 'stamp bank'}>
        {isBig && <Burst kind="coins" />}
        <strong>+{formatPoints(end.points)}</strong> <span>{tAs('after "+350", on a stamp', 'banked')}</span>
      </p>
    );
  }
  if (keep?.left !== state.rules.dice) return null;
  return (
    <p class="stamp hot">
      <Burst kind="sparks" />
      <strong>{t('Hot dice!')}</strong> <span>{barOf(state) ? t('They must be rolled') : t('They all come back')}</span>
    </p>
  );
}

/** Slides each die that is kept from its place in the roll to its place aside, after a rest. */
function slideAside(area: HTMLElement, kept: readonly number[], restMs: number): void {
  const rolled = [...area.querySelectorAll('.roll .die')];
  const aside = [...area.querySelectorAll('.aside .die')].slice(-kept.length);
  for (const [at, place] of kept.entries()) {
    const [from, to] = [rolled[place]?.getBoundingClientRect(), aside[at]?.getBoundingClientRect()];
    if (!from || !to) continue;
    const [dx, dy] = [from.x + from.width / 2 - to.x - to.width / 2, from.y + from.height / 2 - to.y - to.height / 2];
    aside[at]?.animate(
      { transform: [`translate(${dx}px, ${dy}px) scale(${from.width / to.width})`, 'none'] },
      { delay: moving(restMs), duration: moving(SLIDE_MS), easing: 'ease-in-out', fill: 'backwards' },
    );
  }
}
