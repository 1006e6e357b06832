import { LIMITS, PLAYER_KINDS, type PlayerKind, PRESETS, type Rules, resolveRules } from '@zilch-dice/engine';
import * as v from 'valibot';
import { attempt } from '../attempt.js';
import { preference } from './storage.js';

export interface SeatChoice {
  readonly kind: PlayerKind;
  /** As typed. Empty means the default name. */
  readonly name: string;
}

export interface Table {
  readonly seats: readonly SeatChoice[];
  readonly rules: Rules;
  readonly realDice: boolean;
}

const seat = v.object({ kind: v.picklist(PLAYER_KINDS), name: v.string() });
const rules = v.pipe(
  v.looseObject({}),
  v.transform((file) => attempt(() => resolveRules(file)).value ?? PRESETS.zilch),
);
const table = v.object({
  seats: v.pipe(v.array(seat), v.minLength(1), v.maxLength(LIMITS.seats)),
  rules,
  realDice: v.boolean(),
});

export const lastTable = preference<Table>('table', table, {
  seats: [
    { kind: 'human', name: '' },
    { kind: 'standard', name: '' },
  ],
  rules: PRESETS.zilch,
  realDice: false,
});

export function changeTable(change: Partial<Table>): void {
  lastTable.value = { ...lastTable.value, ...change };
}
