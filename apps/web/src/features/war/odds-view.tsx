import type { Die, WarOdds } from '@zilch-dice/engine';
import { formatOdds, namePlayer, t, tAs } from '@zilch-dice/engine/wording';
import type { VNode } from 'preact';
import { describeMean, nameDie } from './die-words.js';

export function OddsBar({ odds }: { odds: WarOdds }): VNode {
  const shares = [
    [namePlayer(0), odds.first, 'seat-0'],
    [tAs('nobody wins', 'Draw'), odds.draw, 'draw'],
    [namePlayer(1), odds.second, 'seat-1'],
  ] as const;
  return (
    <div class="odds">
      <div class="shares">
        {shares.map(([name, chance, tone]) => (
          <i key={name} class={tone} style={{ flexGrow: chance }} />
        ))}
      </div>
      <dl aria-live="polite">
        {shares.map(([name, chance]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{formatOdds(chance)}</dd>
          </div>
        ))}
      </dl>
    </div>
  );
}

/** A die's chances as bars. A fair die's reach half way up, whatever its sides. */
export function Distribution({ die }: { die: Die }): VNode {
  const gap = die.sides > 40 ? 0 : 0.1;
  const bars = die.chances().map((chance, face) => `M${face + gap} 2v${-chance * die.sides}h${1 - 2 * gap}V2z`);
  return (
    <figure class="distribution">
      <svg
        viewBox={`0 0 ${die.sides} 2`}
        preserveAspectRatio="none"
        role="img"
        aria-label={t('The chance of each face: {die}', { die: nameDie(die) })}
      >
        <path d={bars.join('')} />
      </svg>
      <figcaption>
        <span>1</span> <span>{die.sides}</span> <b>{describeMean(die)}</b>
      </figcaption>
    </figure>
  );
}
