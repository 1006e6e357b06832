import type { ComponentChildren, VNode } from 'preact';
import { solverProgress } from '../data/solver/client.js';
import { useAsync } from './use-async.js';

/** `done` is the share of the work that is done, which is the solver's unless it is given. */
export function Progress({ label, done = solverProgress.value }: { label: string; done?: number }): VNode {
  return (
    <label class="progress">
      {label}
      <progress value={done} />
    </label>
  );
}

interface SolvedProps<T> {
  readonly ask: () => Promise<T>;
  readonly label: string;
  readonly children: (answer: T) => ComponentChildren;
}

/** Asks once, and shows the solver's progress until the answer comes. */
export function Solved<T>({ ask, label, children }: SolvedProps<T>): ComponentChildren {
  const result = useAsync(ask, []);
  if (result === null) return <Progress label={label} />;
  return result.error === undefined ? children(result.value) : <p class="error">{result.error}</p>;
}
