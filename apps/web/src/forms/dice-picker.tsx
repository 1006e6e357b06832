import type { OwnDie, Rules } from '@zilch-dice/engine';
import { formatDice, fullSet, isFair, mayPlayDie, ORDINARY, otherNamesOf } from '@zilch-dice/engine/rules';
import { describeDice } from '@zilch-dice/engine/text';
import { dieTitle, joinSentences, listBriefly, t, unlistedDiceNote } from '@zilch-dice/engine/wording';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { attempt } from '../platform/attempt.js';
import { Button } from '../ui/buttons.js';
import { DiePortrait, DieSummary, SetPortrait } from '../ui/own-dice.js';
import { useDieSearch } from './die-search.js';
import './dice-picker.css';

interface PickerProps {
  /** Whose dice they are, such as "Ann's dice". */
  readonly label: string;
  /** The seat's own dice. Ordinary ones at the end may be left out. */
  readonly dice: readonly OwnDie[] | undefined;
  readonly rules: Rules;
  /** Hands over each pick as it is made, for a choice that others can cut short. */
  readonly isLive?: boolean;
  readonly onChange: (dice: readonly OwnDie[]) => void;
}

function filledUp(dice: readonly OwnDie[], handSize: number): OwnDie[] {
  return Array.from({ length: Math.max(handSize, dice.length) }, (_, place) => dice[place] ?? ORDINARY);
}

/** Without the ordinary dice at the end, so that the set fits a smaller hand too. */
function trimmed(dice: readonly OwnDie[]): OwnDie[] {
  return dice.slice(0, dice.findLastIndex((die) => !isFair(die)) + 1);
}

/** Why these rules cannot be played with one of the dice, if they cannot. */
function refusalOf(dice: readonly OwnDie[], rules: Rules): string | undefined {
  const refused = dice.find((die) => !mayPlayDie(rules, die));
  return refused && attempt(() => fullSet([refused], rules)).error;
}

/** A seat's dice, and the way to choose others. */
export function DiceField(props: PickerProps): VNode {
  const { label, dice = [], rules } = props;
  const refusal = refusalOf(dice, rules);
  const [isOpen, setOpen] = useState(false);
  const isOwn = !dice.every(isFair);
  return (
    <>
      <button
        type="button"
        class="dice-field"
        aria-haspopup="dialog"
        aria-label={t('{label}: {value}', { label, value: describeDice(isOwn ? dice : undefined) })}
        onClick={() => setOpen(true)}
      >
        <span>{label}</span>
        {isOwn ? <SetPortrait dice={filledUp(dice, rules.dice)} /> : <small>{describeDice(undefined)}</small>}
        <b>{t('Choose')}</b>
      </button>
      {refusal && <p class="error">{refusal}</p>}
      {isOpen && <DicePicker {...props} onClose={() => setOpen(false)} />}
    </>
  );
}

/** The choice is handed over however the picker goes: with Done or Escape, with its screen, or with the page. */
export function DicePicker(props: PickerProps & { onClose(): void }): VNode {
  const { label, dice: first = [], rules, isLive, onClose } = props;
  const handSize = rules.dice;
  const [tried, setTried] = useState<OwnDie | null>(null);
  const dialog = useRef<HTMLDialogElement>(null);
  const [dice, setDice] = useState(() => filledUp(trimmed(first), handSize));
  const search = useDieSearch();
  const latest = useRef({ dice, handedOver: dice, onChange: props.onChange }).current;
  latest.onChange = props.onChange;
  const handOver = (): void => {
    if (formatDice(latest.dice) === formatDice(latest.handedOver)) return;
    latest.handedOver = latest.dice;
    latest.onChange(trimmed(latest.dice));
  };
  const change = (next: OwnDie[]): void => {
    latest.dice = next;
    setDice(next);
    setTried(null);
    if (isLive) handOver();
  };
  const add = (die: OwnDie): void => {
    if (!mayPlayDie(rules, die)) setTried(die);
    else if (latest.dice.some(isFair)) change(latest.dice.with(latest.dice.findIndex(isFair), die));
  };
  useLayoutEffect(() => {
    dialog.current?.showModal();
    addEventListener('pagehide', handOver);
    return () => {
      removeEventListener('pagehide', handOver);
      handOver();
    };
  }, []);
  const free = dice.findIndex(isFair);
  const refusal = refusalOf(tried ? [tried] : dice, rules);
  const close = (): void => {
    handOver();
    onClose();
  };
  return (
    <dialog ref={dialog} class="dice-picker card" aria-label={label} data-has-names onClose={close}>
      <header class="beside">
        <h2>{label}</h2>
        <Button tone="go" onClick={() => dialog.current?.close()}>
          {t('Done')}
        </Button>
      </header>
      <fieldset class="felt chosen-dice" aria-label={t('Chosen dice')}>
        {dice.map((die, place) => (
          <button
            key={place}
            type="button"
            aria-label={isFair(die) ? dieTitle(die) : t('Take out {die}', { die: dieTitle(die) })}
            aria-disabled={isFair(die)}
            onClick={() => change(filledUp(trimmed(dice.toSpliced(place, 1)), handSize))}
          >
            <DiePortrait die={die} />
          </button>
        ))}
      </fieldset>
      <small role="status" class={refusal && 'error'}>
        {refusal ??
          (free === -1
            ? t('The hand is full. Tap one of its dice to take it out.')
            : t('Tap a die below to add it. The rest are ordinary.'))}
      </small>
      {search.field}
      <ul class="dice-list scrolls" aria-label={t('Dice to choose from')}>
        {search.kinds
          .toSorted((a, b) => Number(b.count > 0) - Number(a.count > 0))
          .map(({ die, count }) => (
            <li key={die.name}>
              <button
                type="button"
                data-repeats="true"
                aria-disabled={free === -1 || !mayPlayDie(rules, die)}
                onClick={() => add(die)}
              >
                <DieSummary
                  die={die}
                  note={count > 0 ? t('you have {count, number}', { count }) : listBriefly(otherNamesOf(die))}
                />
              </button>
            </li>
          ))}
        {search.kinds.length === 0 && (
          <li class="faint">
            {joinSentences([t('No die has that name. You can add your own in My dice.'), unlistedDiceNote()])}
          </li>
        )}
      </ul>
    </dialog>
  );
}
