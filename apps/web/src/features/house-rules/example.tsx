import type { Rules } from '@zilch-dice/engine';
import { isInstantWin, type TriedRoll, tryRolls } from '@zilch-dice/engine/rules';
import { formatPoints } from '@zilch-dice/engine/text';
import { describeBar, t, tAs } from '@zilch-dice/engine/wording';
import type { VNode } from 'preact';
import { Die, sayFaces } from '../../ui/die.js';

interface ExampleProps {
  readonly rules: Rules;
  /** The faces of a first turn, roll by roll. */
  readonly rolls: readonly (readonly number[])[];
  /** What is told of a roll besides its points: whether it may be banked, or what else could be kept. */
  readonly tells?: 'stop' | 'keeps';
}

/** Some rolls, with what the rules make of them. */
export function Example({ rules, rolls, tells }: ExampleProps): VNode {
  return (
    <p class="example">
      {tryRolls(rules, rolls).map((tried, at) => (
        <span key={at}>
          {at > 0 && <span>{tAs('between two rolls of an example', 'then')} </span>}
          <KeptDice tried={tried} /> <Outcome rules={rules} tried={tried} isLater={at > 0} tells={tells} />
        </span>
      ))}
    </p>
  );
}

/** The dice that do not score are faint. */
function KeptDice({ tried: { roll, keeps } }: { tried: TriedRoll }): VNode {
  const among = (dice: readonly number[], face: number): number => dice.filter((it) => it === face).length;
  const isKept = (face: number, at: number): boolean =>
    among(roll.slice(0, at), face) < among(keeps[0]?.dice ?? [], face);
  return (
    <span class="dice-row" role="img" aria-label={t('Dice: {faces}', { faces: sayFaces(roll) })}>
      {roll.map((face, at) => (
        <span key={at} class={isKept(face, at) ? undefined : 'idle'}>
          <Die face={face} />
        </span>
      ))}
    </span>
  );
}

interface OutcomeProps extends Pick<ExampleProps, 'rules' | 'tells'> {
  readonly tried: TriedRoll;
  readonly isLater: boolean;
}

function Outcome({ rules, tried, isLater, tells }: OutcomeProps): VNode {
  const [highest, ...lesser] = tried.keeps;
  if (isInstantWin(rules, tried.roll)) return <b class="allowed">{t('That wins the game at once.')}</b>;
  if (!highest) return <b class="barred">{t('zilch')}</b>;
  const bar = describeBar(tried, rules);
  return (
    <>
      <b>
        {isLater && '+'}
        {formatPoints(highest.points)}
      </b>{' '}
      {tells === 'stop' && <span class={bar ? 'barred' : 'allowed'}>{bar ?? t('you may stop')}</span>}
      {tells === 'keeps' && lesser[0] && <span>{t('or keep fewer, for {points, number}', lesser[0])}</span>}
    </>
  );
}
