import { deepFreeze } from '../deep-freeze.js';
import { type Ending, finishOf, type Rules, type RulesFile } from './rules.js';

/** Lays a file over complete rules. The result is frozen throughout, so tables compiled from it stay true. */
export function extendRules(base: Rules, file: RulesFile): Rules {
  const { faces, ...patterns } = file.scoring ?? {};
  return deepFreeze({
    name: file.name ?? base.name,
    scoring: { ...base.scoring, ...given(patterns), faces: { ...base.scoring.faces, ...given(faces ?? {}) } },
    keep: file.keep ?? base.keep,
    meld: file.meld ?? base.meld,
    minBank: file.minBank ?? base.minBank,
    penalty: file.penalty === undefined ? base.penalty : file.penalty,
    end: ending(base, file.end),
  });
}

function ending(base: Rules, end: RulesFile['end']): Ending {
  if (end === undefined) return base.end;
  if (end === 'ask' || 'rounds' in end || 'finish' in end) return end;
  return { target: end.target, finish: finishOf(base) ?? 'lastTurn' };
}

function given<T extends object>(values: T): Partial<T> {
  return Object.fromEntries(Object.entries(values).filter(([, value]) => value !== undefined)) as Partial<T>;
}
