import { LIMITS, type OwnDie } from '@zilch-dice/engine';
import { diceAt, FACES, faceName, faceOn } from '@zilch-dice/engine/rules';
import { parseDice } from '@zilch-dice/engine/text';
import { dieTitle, formatFaces, namePlayer, t, tAs } from '@zilch-dice/engine/wording';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { DiceField } from '../../forms/dice-picker.js';
import { draftOfEnding, EndingFields } from '../../forms/ending-fields.js';
import { NumberField } from '../../forms/number-field.js';
import { RulesSelect } from '../../forms/rules-select.js';
import { attempt } from '../../platform/attempt.js';
import { IconButton } from '../../ui/buttons.js';
import { Die } from '../../ui/die.js';
import { FaceKeys } from '../../ui/face-keys.js';
import { Field, Select, Switch } from '../../ui/fields.js';
import {
  meldToAsk,
  NEW_SEAT,
  type PositionDraft,
  placesOf,
  rolledPlaces,
  type SeatDraft,
  triplePoints,
} from './position-draft.js';

interface FieldsProps {
  readonly draft: PositionDraft;
  readonly onChange: (part: Partial<PositionDraft>) => void;
}

export function TurnFields({ draft, onChange }: FieldsProps): VNode {
  const isOffer = draft.isOffer && draft.rules.piggyback;
  const [faces, rolled, own] = [draft.dice.match(/[\dw]/gi) ?? [], rolledPlaces(draft), draft.seats[draft.seat]?.dice];
  const least = triplePoints(draft);
  const isShort = typeof draft.turn === 'number' && draft.turn < least;
  const addFace = (face: number): void => {
    if (faces.length < (rolled?.length ?? draft.rules.dice)) onChange({ dice: [...faces, faceName(face)].join(' ') });
  };
  return (
    <section class="card stack" aria-label={t('The turn')}>
      {draft.rules.piggyback && (
        <Switch label={t('An offer to take over')} value={draft.isOffer} onChange={(it) => onChange({ isOffer: it })} />
      )}
      {draft.rules.addToTriple && <TripleField draft={draft} onChange={onChange} />}
      <div class="pair wide-second">
        <NumberField
          label={isOffer ? t('Points offered') : t('Points in hand')}
          value={draft.turn}
          error={least > 0 && isShort ? t('The open triple alone scored {least, number}.', { least }) : undefined}
          onInput={(turn) => onChange({ turn })}
        />
        {isOffer ? (
          <NumberField label={t('Dice left')} value={draft.left} onInput={(left) => onChange({ left })} />
        ) : (
          <div class="beside">
            <Field
              label={tAs('the faces that were rolled', 'The roll')}
              isNumber
              placeholder="1 2 3 3 4 6"
              value={draft.dice}
              onInput={(dice) => onChange({ dice })}
            />
            <IconButton symbol="×" label={t('Clear the roll')} onClick={() => onChange({ dice: '' })} />
          </div>
        )}
      </div>
      {rolled && <RolledDice draft={draft} onChange={onChange} />}
      {!isOffer && <FaceKeys onFace={addFace} isLast={false} own={rolled && diceAt(own, rolled)[faces.length]} />}
    </section>
  );
}

/** Three or more alike that leave a die to roll. One that a link or other rules brought is offered too. */
function TripleField({ draft: { rules, triple, turn }, onChange }: FieldsProps): VNode {
  const counts = placesOf(rules).filter((count) => count >= 3);
  const triples = counts.flatMap((count) => FACES.map((face): readonly number[] => Array(count).fill(face)));
  if (triple && !triples.some((it) => String(it) === String(triple))) triples.push(triple);
  const choose = (chosen: string): void => {
    const next = triples.find((it) => String(it) === chosen);
    const least = triplePoints({ rules, triple: next });
    onChange({ triple: next, turn: Number(turn) < least ? least : turn });
  };
  return (
    <Select
      label={t('Open triple')}
      value={String(triple ?? '')}
      options={[['', t('No open triple')], ...triples.map((it): [string, string] => [String(it), formatFaces(it)])]}
      onChange={choose}
    />
  );
}

/** Which of the mover's own dice are in the roll. */
function RolledDice({ draft, onChange }: FieldsProps): VNode {
  const { rules, seats, seat, aside = [] } = draft;
  const rolled = rolledPlaces(draft) ?? [];
  const faces = attempt(() => parseDice(draft.dice)).value ?? [];
  const faceAt = (place: number, die: OwnDie): number | null => {
    const face = faces[rolled.indexOf(place)];
    return face === undefined ? null : faceOn(die, face);
  };
  const toggle = (place: number): void =>
    onChange({ aside: aside.includes(place) ? aside.filter((it) => it !== place) : [...aside, place] });
  return (
    <fieldset class="field">
      <legend>{t('The dice rolled, in order')}</legend>
      <div class="faces rolled-dice">
        {diceAt(seats[seat]?.dice, placesOf(rules)).map((die, place) => (
          <button
            key={place}
            type="button"
            aria-label={dieTitle(die)}
            aria-pressed={!aside.includes(place)}
            onClick={() => toggle(place)}
          >
            <Die face={faceAt(place, die)} own={die} />
          </button>
        ))}
      </div>
      <small>{t('Tap any that are set aside.')}</small>
    </fieldset>
  );
}

export function StandingFields({ draft, onChange }: FieldsProps): VNode {
  const { rules, seats } = draft;
  const [hadDice] = useState(() => seats.some(({ dice }) => dice?.length));
  const numbers = (count: number): string[] => Array.from({ length: count }, (_, at) => String(at + 1));
  const resize = (count: number): void =>
    onChange({
      seats: Array.from({ length: count }, (_, seat) => seats[seat] ?? NEW_SEAT),
      seat: Math.min(draft.seat, count - 1),
    });
  return (
    <section class="card stack" aria-label={tAs('the players and their scores', 'The table')}>
      <RulesSelect
        label={t('Rules')}
        rules={rules}
        hidesSummary
        onChange={(chosen) => onChange({ rules: chosen, ending: draftOfEnding(chosen.end) })}
      />
      <EndingFields draft={draft.ending} onChange={(ending) => onChange({ ending })} />
      {draft.ending.type === 'rounds' && (
        <NumberField label={t('This is round')} value={draft.round} onInput={(round) => onChange({ round })} />
      )}
      <div class="pair">
        <Select
          label={t('Players')}
          value={String(seats.length)}
          options={numbers(LIMITS.seats).map((it) => [it, it])}
          onChange={(count) => resize(Number(count))}
        />
        <Select
          label={tAs('whose turn it is', 'To move')}
          value={String(draft.seat + 1)}
          options={numbers(seats.length).map((it, seat) => [it, namePlayer(seat)])}
          onChange={(it) => onChange({ seat: Number(it) - 1 })}
        />
      </div>
      {seats.map((typed, seat) => {
        const change = (part: Partial<SeatDraft>): void => onChange({ seats: seats.with(seat, { ...typed, ...part }) });
        const [number, melded] = [seat + 1, meldToAsk(rules, typed)];
        return (
          <>
            <div class={rules.penalty ? 'pair' : undefined}>
              <NumberField
                label={t("Player {number}'s total", { number })}
                isNumber={!rules.penalty?.belowZero}
                value={typed.total}
                onInput={(total) => change({ total })}
              />
              {rules.penalty && (
                <NumberField
                  label={t("Player {number}'s zilches in a row", { number })}
                  value={typed.zilches}
                  onInput={(zilches) => change({ zilches })}
                />
              )}
            </div>
            {melded !== null && (
              <Switch
                label={t('Player {number} has melded', { number })}
                value={melded}
                onChange={(hasMelded) => change({ hasMelded })}
              />
            )}
            {typed.hasLeft !== undefined && (
              <Switch
                label={t('Player {number} has left', { number })}
                value={typed.hasLeft}
                onChange={(hasLeft) => change({ hasLeft })}
              />
            )}
          </>
        );
      })}
      <details open={hadDice}>
        <summary>{t('Loaded dice')}</summary>
        <div class="stack">
          {seats.map((typed, seat) => (
            <DiceField
              key={seat}
              label={t("Player {number}'s dice", { number: seat + 1 })}
              dice={typed.dice}
              rules={rules}
              onChange={(dice) => onChange({ seats: seats.with(seat, { ...typed, dice }) })}
            />
          ))}
        </div>
      </details>
    </section>
  );
}
