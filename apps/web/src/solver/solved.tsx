import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Attempt } from '../attempt.js';
import { askSolver, type SolverCall, solverProgress } from './client.js';

export function SolverProgress({ label }: { label: string }): VNode {
  return (
    <label class="progress">
      {label}
      <progress value={solverProgress.value} />
    </label>
  );
}

interface SolvedProps<T> {
  readonly ask: SolverCall<T>;
  readonly label: string;
  readonly children: (answer: T) => ComponentChildren;
}

/** Asks the solver once, and shows progress until the answer comes. Leaving stops the work. */
export function Solved<T>({ ask, label, children }: SolvedProps<T>): ComponentChildren {
  const [result, setResult] = useState<Attempt<T> | null>(null);
  useEffect(() => {
    const left = new AbortController();
    askSolver(ask, left.signal).then(
      (value) => setResult({ value }),
      (error: Error) => setResult({ error: error.message }),
    );
    return () => left.abort();
  }, []);
  if (result === null) return <SolverProgress label={label} />;
  return result.error === undefined ? children(result.value) : <p class="error">{result.error}</p>;
}
