import type { RankedMove } from '../coach/advice.js';
import { type Rationale, type ReasonKind, SMALL_RISK } from '../coach/reason.js';
import { formatFaces } from './dice.js';
import { formatPercent } from './format.js';
import { t } from './wording.js';

/** `points` and `chances` are the reason's own figures. */
type Sentence = (best: RankedMove, other: RankedMove, points: number, chances: readonly [number, number]) => string;

const SENTENCES: Readonly<Record<ReasonKind, Sentence>> = {
  moreDice: ({ turn, left }, other, points) => {
    if (other.action === 'bank')
      return t(
        'Giving up {points, number} leaves {left, plural, one {# die} other {# dice}} to roll, which is worth more than stopping.',
        { points, left },
      );
    return turn === other.turn
      ? t('This keep scores the same, and leaves more dice to roll.')
      : t(
          'Rolling {left, plural, one {# die} other {# dice}} instead of {fewer, number} is worth more than the {points, number} that you give up.',
          { left, fewer: other.left, points },
        );
  },
  betterDice: (best, other, points) =>
    best.turn === other.turn
      ? t('This keep scores the same, and leaves you better dice to roll.')
      : t(
          'The dice that this keep leaves are so much better that they are worth the {points, number} that you give up.',
          { points },
        ),
  morePoints: ({ action, left }, other, points) => {
    if (other.action === 'bank') return t('If you are stopping, this keep banks {points, number} more.', { points });
    if (action === 'bank')
      return t('Banking {points, number} more for certain beats rolling {left, plural, one {# die} other {# dice}}.', {
        points,
        left: other.left,
      });
    if (left === 1 && other.left > 1)
      return t('This keep scores {points, number} more, and leaves you one die from hot dice.', { points });
    return left >= other.left
      ? t(
          'This keep scores {points, number} more, and still leaves {left, plural, one {# die} other {# dice}} to roll.',
          { points, left },
        )
      : t(
          'The extra {points, number} is worth more than rolling {more, plural, one {# die} other {# dice}} instead of {left, number}.',
          { points, more: other.left, left },
        );
  },
  risk: ({ turn }, { left, zilchChance, turn: held }) =>
    zilchChance < SMALL_RISK
      ? t('A zilch is unlikely, but another roll adds little beside the {turn, number} that it could lose.', {
          turn: held,
        })
      : t(
          'Rolling {left, plural, one {# die} other {# dice}} zilches {risk} of the time, which is too risky when you can bank {turn, number}.',
          { left, risk: formatPercent(zilchChance), turn },
        ),
  rollOn: ({ left, zilchChance, turn: held }, { turn }) => {
    if (zilchChance === 0)
      return t(
        'A roll of {left, plural, one {# die} other {# dice}} cannot zilch here, so {turn, number} is too little to stop at.',
        { left, turn },
      );
    return zilchChance < 0.35
      ? t(
          'Rolling {left, plural, one {# die} other {# dice}} scores {chance} of the time, so {turn, number} is too little to stop at.',
          { left, chance: formatPercent(1 - zilchChance), turn },
        )
      : t(
          'Rolling {left, plural, one {# die} other {# dice}} is risky, but it stands to win more than the {turn, number} that it could lose.',
          { left, turn: held },
        );
  },
  openTriple: ({ hand }, _, points) =>
    t('The open triple tips the balance: another {face, number} would add {points, number}.', {
      face: hand.triple?.[0] ?? 0,
      points,
    }),
  bankable: (best, other) =>
    t(
      'Keeping more would make {more, number}, but you could not bank that, and a sure {turn, number} is better than having to roll.',
      { more: other.turn, turn: best.turn },
    ),
  likelierBank: (_, other, __, [ours, theirs]) =>
    t('After this keep, the next roll lets you bank {chance} of the time, against {otherChance} if you keep {faces}.', {
      chance: formatPercent(ours),
      otherChance: formatPercent(theirs),
      faces: formatFaces(other.keep),
    }),
  takeOver: (best) =>
    t(
      'A head start of {turn, number} is worth having to roll {left, plural, one {# die} other {# dice}} for it.',
      best,
    ),
  afresh: (_, other) =>
    t(
      'A fresh hand is worth more than {turn, number} with only {left, plural, one {# die} other {# dice}} to roll.',
      other,
    ),
  meld: ({ action }, _, points) =>
    action === 'bank'
      ? t('Banking makes your meld, and after a zilch you would need {points, number} all over again.', { points })
      : t(
          'Nothing counts until you make the meld of {points, number}, and with that in mind this move is worth more.',
          {
            points,
          },
        ),
  penalty: ({ action }, _, points) =>
    action === 'bank'
      ? t('Zilches can cost you a penalty of {points, number}, and banking keeps you clear of it.', { points })
      : t('Zilches can cost you a penalty of {points, number}, so reaching a bank matters more than a big turn.', {
          points,
        }),
  handOver: (_, other) =>
    t(
      'Banking {turn, number} would let the next player take it over with {left, plural, one {# die} other {# dice}}.',
      other,
    ),
  behind: (_, __, points) =>
    t('Even with these points you are {points, number} behind, so you need a big turn more than a safe one.', {
      points,
    }),
  ahead: (_, __, points) =>
    t('These points put you {points, number} ahead, so protecting your lead matters more than adding to it.', {
      points,
    }),
  rivalClose: (_, __, points) =>
    t('A rival is only {points, number} from the target, so you have to make this turn count.', { points }),
  mustPass: (_, other) => t('This is your last turn, and banking {turn, number} would not put you ahead.', other),
  lastChance: (_, __, points) =>
    t('This is your last turn and you still have {points, number} to catch up, so only a turn that big counts.', {
      points,
    }),
  wins: (best) => t('Banking {turn, number} makes the win certain.', best),
  thinLead: (_, __, points) =>
    t('Stopping only {points, number} ahead leaves too good a chance of being caught on the last turn.', { points }),
  reachesTarget: (best) =>
    t('Banking {turn, number} takes you to the target, which is worth more than a bigger turn.', best),
  nearTarget: (_, __, points) =>
    t('Banking leaves you only {points, number} from the target, which is too close to risk a zilch.', { points }),
  likelierFinish: (_, __, points) =>
    t('This leaves you {points, number} from the target, with the better chance of reaching it in this turn.', {
      points,
    }),
  exactTarget: (_, __, points) =>
    t('You must hit the target exactly, and this move, which leaves {points, number} to go, is the better way there.', {
      points,
    }),
  allButWon: () => t('The game is all but won with either move, so they are ranked by points.'),
  allButLost: () => t('The game is all but lost with any move, so they are ranked by points.'),
  equal: () => t('Another move is just as good here.'),
  balance: () => t('No one thing decides this: the state of the whole game tips the balance.'),
};

/** One sentence on why `best` beats `other`. */
export function explainReason(
  { kind, points, chances = [0, 0] }: Rationale,
  best: RankedMove,
  other: RankedMove,
): string {
  return SENTENCES[kind](best, other, points, chances);
}
