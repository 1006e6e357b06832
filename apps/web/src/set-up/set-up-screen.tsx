import {
  cleanName,
  defaultName,
  LIMITS,
  PLAYER_KINDS,
  type PlayerKind,
  type Rules,
  withEnding,
} from '@zilch-dice/engine';
import { KIND_STYLES } from '@zilch-dice/engine/text';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { attempt } from '../attempt.js';
import { replace } from '../router.js';
import { draftOfEnding, type EndingDraft, EndingFields, readEnding } from '../rules/ending-fields.js';
import { RulesSelect } from '../rules/rules-select.js';
import { startGame } from '../state/games.js';
import { changeTable, lastTable, type SeatChoice } from '../state/last-table.js';
import { Field, Form, Segments, Select } from '../ui/fields.js';
import { Page } from '../ui/page.js';
import { useDraft } from '../ui/use-draft.js';

const KIND_LABELS: Readonly<Record<PlayerKind, string>> = {
  human: 'Person',
  standard: 'Standard',
  timid: 'Timid',
  aggressive: 'Aggressive',
  optimal: 'Optimal',
};

function nameOf({ kind, name }: SeatChoice, seat: number): string {
  return cleanName(name.trim() || defaultName(kind, seat));
}

export function SetUpScreen(): VNode {
  const { seats, rules, realDice } = lastTable.value;
  const [ending, setEnding] = useState(() => draftOfEnding(rules.end));
  const [seed, setSeed] = useDraft('seed', () => '');

  const chooseRules = (chosen: Rules): void => {
    changeTable({ rules: chosen });
    setEnding(draftOfEnding(chosen.end));
  };
  const chooseEnding = (draft: EndingDraft): void => {
    const { value: end } = readEnding(draft);
    if (end) changeTable({ rules: withEnding(rules, end) });
    setEnding(draft);
  };
  const start = (): void => {
    const named = seats.map((choice, seat) => ({ kind: choice.kind, name: nameOf(choice, seat) }));
    replace(`game/${startGame(named, { rules, realDice, seed: seed.trim() || undefined })}`);
  };

  return (
    <Page title="Set up a table">
      <Form action="Start the game" onSubmit={start}>
        <section class="card stack">
          <h2>Players</h2>
          {seats.map((_, seat) => (
            <SeatRow key={seat} seats={seats} seat={seat} />
          ))}
          {seats.length < LIMITS.seats && (
            <button
              type="button"
              class="button"
              onClick={() => changeTable({ seats: [...seats, { kind: 'human', name: '' }] })}
            >
              Add a player
            </button>
          )}
        </section>
        <section class="card stack">
          <h2>Game</h2>
          <RulesSelect label="Rules" rules={rules} onChange={chooseRules} />
          <p class="links">
            <a href="#/help">How to play</a> <a href="#/rules/for-table">Edit house rules</a>
          </p>
          <EndingFields draft={ending} onChange={chooseEnding} />
          <Segments
            label="Dice"
            value={realDice ? 'real' : 'screen'}
            options={[
              ['screen', 'On screen'],
              ['real', 'Real dice'],
            ]}
            note={realDice ? 'People roll their own dice and enter them. Computers roll theirs.' : undefined}
            onChange={(dice) => changeTable({ realDice: dice === 'real' })}
          />
          <Field
            label="Seed (optional)"
            value={seed}
            note="The same seed and choices give the same game."
            onInput={setSeed}
          />
        </section>
      </Form>
    </Page>
  );
}

function SeatRow({ seats, seat }: { seats: readonly SeatChoice[]; seat: number }): VNode {
  const choice = seats[seat] as SeatChoice;
  const change = (part: Partial<SeatChoice>): void => changeTable({ seats: seats.with(seat, { ...choice, ...part }) });
  return (
    <div class="seat-row">
      <Field
        label={`Player ${seat + 1}'s name`}
        hidesLabel
        value={choice.name}
        placeholder={defaultName(choice.kind, seat)}
        error={attempt(() => nameOf(choice, seat)).error}
        onInput={(name) => change({ name })}
      />
      <Select
        label={`Player ${seat + 1}'s kind`}
        hidesLabel
        value={choice.kind}
        options={PLAYER_KINDS.map((kind) => [kind, KIND_LABELS[kind]])}
        onChange={(kind) => change({ kind })}
      />
      <button
        type="button"
        class="icon"
        aria-label={`Remove player ${seat + 1}`}
        disabled={seats.length === 1}
        onClick={() => changeTable({ seats: seats.toSpliced(seat, 1) })}
      >
        ×
      </button>
      {choice.kind !== 'human' && <small>A computer that {KIND_STYLES[choice.kind]}.</small>}
    </div>
  );
}
