import type { Die, WarOdds } from '@zilch-dice/engine';
import { formatPercent, WAR_PLAYERS } from '@zilch-dice/engine/text';
import type { VNode } from 'preact';

export function OddsBar({ odds }: { odds: WarOdds }): VNode {
  const shares = [
    [WAR_PLAYERS[0], odds.first, 'seat-0'],
    ['Draw', odds.draw, 'draw'],
    [WAR_PLAYERS[1], odds.second, 'seat-1'],
  ] as const;
  return (
    <div class="odds">
      <div class="odds-bar">
        {shares.map(([name, chance, tone]) => (
          <i key={name} class={tone} style={{ flexGrow: chance }} />
        ))}
      </div>
      <dl aria-live="polite">
        {shares.map(([name, chance]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{formatPercent(chance, 2)}</dd>
          </div>
        ))}
      </dl>
    </div>
  );
}

/** A die's chances as bars, on axes that it shares with its rival so that the two compare. */
export function Distribution({ die, rival }: { die: Die; rival: Die }): VNode {
  const faces = Math.max(die.sides, rival.sides);
  const tallest = Math.max(...die.chances(), ...rival.chances());
  const gap = faces > 40 ? 0 : 0.1;
  const bars = die.chances().map((chance, face) => `M${face + gap} 1v${-chance / tallest}h${1 - 2 * gap}V1z`);
  return (
    <figure class="distribution">
      <svg
        viewBox={`0 0 ${faces} 1`}
        preserveAspectRatio="none"
        role="img"
        aria-label={`The chance of each face of a ${die}`}
      >
        <path d={bars.join('')} />
      </svg>
      <figcaption>
        <span>1</span> <b>Mean {die.mean.toFixed(3)}</b> <span>{faces}</span>
      </figcaption>
    </figure>
  );
}
