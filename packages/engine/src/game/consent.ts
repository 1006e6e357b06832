import { type Refusal, refusal } from '../base/errors.js';
import { playerAt } from '../play/changes.js';
import { moverOf } from '../play/turn.js';
import { targetOf } from '../rules/rules.js';
import { headroomOf, shortfallOf } from '../scoring/banking.js';
import type { Corrected } from './as-corrected.js';
import type { History } from './history.js';
import { bankedBy, finishesTurn, marksOf, turnKey } from './step.js';

const MOST_NAMED = 4;

/** What counts now, and would no longer after a correction to this seat. It needs the person's consent. */
export function lossesIn(history: History, { steps, state, uncounted }: Corrected, seat: number): Refusal[] {
  const nameAt = (at: number): string => (history.state.players[at] ?? playerAt(state, at)).name;
  const name = nameAt(seat);
  const banks = new Set(history.steps.filter((it) => finishesTurn(it) && bankedBy(it)).map((it) => turnKey(it.before)));
  const zilches = steps.flatMap((step) => {
    const { before } = step;
    const { voided, was: points = 0 } = marksOf(step);
    if (!voided || !banks.has(turnKey(before))) return [];
    const [bank, short] = [{ name, round: before.round, points }, shortfallOf(before.rules, moverOf(before), points)];
    if (short) return refusal('bankTooSmall', { ...bank, least: short.least });
    return refusal(points > headroomOf(before.rules, moverOf(before)) ? 'bankOvershoots' : 'bankMisses', bank);
  });
  const already = new Set(history.revision.uncounted);
  const drops = uncounted
    .filter((step) => !already.has(step))
    .map(({ before: { round, seat: mover, players }, action }) => {
      if (action.type === 'join') return refusal('joinDropped', { name: nameAt(players.length), round });
      if (action.type === 'leave' || action.type === 'return' || action.type === 'adjust')
        return refusal(`${action.type}Dropped`, { name: nameAt(action.seat), round });
      if (action.type === 'rename') return refusal('renameDropped', { name: action.name });
      return refusal(state.phase === 'over' ? 'turnAfterEnd' : 'turnDropped', { name: nameAt(mover), round });
    });
  const reaches = (state.players[seat]?.total ?? 0) >= (targetOf(state.rules) ?? Number.POSITIVE_INFINITY);
  return [
    ...(reaches && drops.length > 0 ? [refusal('reachesTarget', { name })] : []),
    ...firstFew(zilches, 'manyZilches'),
    ...firstFew(drops, 'manyDropped'),
  ];
}

function firstFew(all: Refusal[], sum: 'manyZilches' | 'manyDropped'): Refusal[] {
  return all.length > MOST_NAMED ? [...all.slice(0, MOST_NAMED), refusal(sum, { count: all.length })] : all;
}
