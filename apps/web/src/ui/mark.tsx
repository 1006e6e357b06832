import type { ComponentChildren, VNode } from 'preact';

interface MarkProps {
  readonly symbol: string;
  /** What a screen reader says in place of the symbol. */
  readonly meaning: string;
}

export function Mark({ symbol, meaning }: MarkProps): VNode {
  return (
    <span class="star" role="img" aria-label={meaning}>
      {symbol}
    </span>
  );
}

/** A table's cell: bold and after a mark where there is a meaning, and otherwise plain. */
export function marked(text: string | number, meaning: string | false, symbol: string): ComponentChildren {
  if (!meaning) return text;
  return (
    <b>
      <Mark symbol={symbol} meaning={meaning} />
      {text}
    </b>
  );
}
