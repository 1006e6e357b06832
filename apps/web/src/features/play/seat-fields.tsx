import { LIMITS, type PlayerKind, type Rules, randomSeed, SeededRandom } from '@zilch-dice/engine';
import { rollForOrder } from '@zilch-dice/engine/play';
import { describeRollOff, t, tAs } from '@zilch-dice/engine/wording';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { lonePersonAt } from '../../data/storage/names.js';
import { nameOf, type SeatChoice, shownName } from '../../data/storage/set-ups.js';
import { DiceField } from '../../forms/dice-picker.js';
import { NameChips } from '../../forms/name-chips.js';
import { opponents } from '../../forms/opponents.js';
import { attempt } from '../../platform/attempt.js';
import { Button, IconButton } from '../../ui/buttons.js';
import { Field, type Option, Select } from '../../ui/fields.js';

interface SeatsProps {
  readonly seats: readonly SeatChoice[];
  readonly onChange: (seats: readonly SeatChoice[]) => void;
}

/** With `isForPeople` a row is only a name, and a seat's kind is in the fold with its dice. */
export function SeatFields({
  seats,
  rules,
  isForPeople,
  onChange,
}: SeatsProps & { rules: Rules; isForPeople: boolean }): VNode {
  const [isUnusual] = useState(() => seats.some((it) => it.dice?.length || (isForPeople && it.kind !== 'human')));
  const [rollOff, setRollOff] = useState('');
  const change = (next: readonly SeatChoice[]): void => {
    setRollOff('');
    onChange(next);
  };
  const add = (name: string): void => {
    const blank = name === '' ? -1 : seats.findIndex((seat) => seat.kind === 'human' && seat.name.trim() === '');
    if (blank !== -1) change(seats.with(blank, { ...seats[blank], kind: 'human', name }));
    else if (seats.length < LIMITS.seats) change([...seats, { kind: 'human', name }]);
  };
  const roll = (): void => {
    // A default name goes by its seat, so it is written in before the seats change.
    const named = seats.map((seat, at) =>
      seat.kind === 'human' && seat.name.trim() === '' && lonePersonAt(seats) === -1
        ? { ...seat, name: nameOf(seats, at) }
        : seat,
    );
    const order = rollForOrder(named, new SeededRandom(randomSeed()));
    onChange(order.map(({ seat }) => seat));
    setRollOff(describeRollOff(order.map(({ seat, rolls }) => ({ seat: shownName([seat], 0), rolls }))));
  };
  return (
    <section class="card stack">
      <h2>{t('Players, in order')}</h2>
      {seats.map((_, seat) => (
        <SeatRow key={seat} seats={seats} seat={seat} hasKind={!isForPeople} onChange={change} />
      ))}
      {seats.length < LIMITS.seats && <NameChips taken={seats.map(({ name }) => name)} onPick={add} />}
      <div class="buttons">
        {seats.length < LIMITS.seats && <Button onClick={() => add('')}>{t('Add a player')}</Button>}
        {seats.length > 1 && <Button onClick={roll}>{t('Roll for who starts')}</Button>}
      </div>
      <p class="roll-off" aria-live="polite">
        {rollOff}
      </p>
      <details open={isUnusual}>
        <summary>{isForPeople ? t('A computer, or loaded dice') : t('Loaded dice')}</summary>
        <div class="stack">
          {isForPeople && seats.map((_, seat) => <KindSelect key={seat} seats={seats} seat={seat} onChange={change} />)}
          {seats.map((choice, seat) => (
            <DiceField
              key={seat}
              label={t("{name}'s dice", { name: shownName(seats, seat) })}
              dice={choice.dice}
              rules={rules}
              onChange={(dice) => onChange(seats.with(seat, { ...choice, dice }))}
            />
          ))}
        </div>
      </details>
    </section>
  );
}

function KindSelect({ seats, seat, hidesLabel, onChange }: SeatsProps & { seat: number; hidesLabel?: boolean }): VNode {
  const choice = seats[seat] as SeatChoice;
  return (
    <Select<PlayerKind>
      label={t("Player {number}'s kind", { number: seat + 1 })}
      hidesLabel={hidesLabel}
      value={choice.kind}
      options={[['human', t('Person')], ...opponents().map(({ kind, label }): Option<PlayerKind> => [kind, label])]}
      onChange={(kind) => onChange(seats.with(seat, { ...choice, kind }))}
    />
  );
}

function SeatRow({ seats, seat, hasKind, onChange }: SeatsProps & { seat: number; hasKind: boolean }): VNode {
  const choice = seats[seat] as SeatChoice;
  const change = (part: Partial<SeatChoice>): void => onChange(seats.with(seat, { ...choice, ...part }));
  const number = seat + 1;
  // Once pressed, a row's buttons act on whoever has moved into it.
  const meaning = `${seats.length} ${choice.kind} ${choice.name}`;
  const opponent = opponents().find(({ kind }) => kind === choice.kind);
  return (
    <div class={hasKind ? 'seat-row' : 'seat-row name-only'}>
      <IconButton
        symbol="↑"
        label={t('Move player {number} up', { number })}
        data-meaning={meaning}
        disabled={seat === 0}
        onClick={() => onChange(seats.toSpliced(seat, 1).toSpliced(seat - 1, 0, choice))}
      />
      <Field
        label={t("Player {number}'s name", { number })}
        hidesLabel
        enter="next"
        value={choice.name}
        placeholder={shownName(seats.with(seat, { ...choice, name: '' }), seat)}
        error={attempt(() => nameOf(seats, seat)).error}
        onInput={(name) => change({ name })}
      />
      {hasKind && <KindSelect seats={seats} seat={seat} hidesLabel onChange={onChange} />}
      <IconButton
        symbol="×"
        label={t('Remove player {number}', { number })}
        data-meaning={meaning}
        disabled={seats.length === 1}
        onClick={() => onChange(seats.toSpliced(seat, 1))}
      />
      {opponent && <small>{tAs('a headline as a sentence', '{headline}.', { headline: opponent.style })}</small>}
    </div>
  );
}
