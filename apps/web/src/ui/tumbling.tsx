import type { OwnDie } from '@zilch-dice/engine';
import type { VNode } from 'preact';
import { lookOf } from './die-look.js';
import './tumbling.css';

interface TumblingProps {
  readonly place: number;
  /** Until it comes to rest. Undefined for a die that lies still. */
  readonly milliseconds: number | undefined;
  readonly own?: OwnDie | undefined;
  /** The die as it then lies. */
  readonly children: VNode;
}

/** A die in the air, for a slot. The cube knows no face, and its pips are a blur, so no frame can give a roll away. */
export function Tumbling({ place, milliseconds, own, children }: TumblingProps): VNode {
  if (milliseconds === undefined) return children;
  const hue = lookOf(own)?.hue;
  const style = {
    '--lean': place % 2 ? 1 : -1,
    '--turns': 1 + ((place * 2) % 3) / 4,
    '--tint': hue === undefined ? undefined : `oklch(88% 0.09 ${hue})`,
    '--settle': `${milliseconds}ms`,
  };
  return (
    <span class="tumbling" style={style}>
      <span class="in-air">
        <span>
          {[0, 1, 2, 3, 4, 5].map((side) => (
            <i key={side} />
          ))}
        </span>
      </span>
      {children}
    </span>
  );
}
