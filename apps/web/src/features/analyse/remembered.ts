import { type Rules, resolveRules } from '@zilch-dice/engine';
import * as v from 'valibot';
import { draft } from '../../data/storage/drafts.js';
import { preference } from '../../data/storage/local.js';
import { dieReferredTo, referToDie } from '../../data/storage/my-dice.js';
import { ownRuleSet } from '../../data/storage/rule-sets.js';
import { lastPlayed } from '../../data/storage/set-ups.js';
import { withChosenEnding } from '../../data/storage/stored-set-up.js';
import { endingDraft } from '../../forms/ending-fields.js';
import { numberDraft } from '../../forms/number-field.js';
import { attempt } from '../../platform/attempt.js';
import { firstDraft, type PositionDraft } from './position-draft.js';

/** The person's own rules are as they are now saved. */
const storedRules = v.pipe(
  v.looseObject({}),
  v.transform((file): Rules => {
    const rules = attempt(() => resolveRules(file)).value ?? lastPlayed().rules;
    return withChosenEnding(ownRuleSet(rules.name) ?? rules, rules.end);
  }),
);

const storedSeat = v.object({
  total: numberDraft,
  hasMelded: v.optional(v.boolean()),
  hasLeft: v.optional(v.boolean()),
  zilches: numberDraft,
  dice: v.optional(v.array(v.string())),
});

const lastDraft = draft(
  'position',
  v.object({
    rules: storedRules,
    ending: endingDraft,
    seats: v.pipe(v.array(storedSeat), v.minLength(1)),
    seat: v.number(),
    round: numberDraft,
    turn: numberDraft,
    dice: v.string(),
    aside: v.optional(v.array(v.number())),
    triple: v.optional(v.array(v.number())),
    isOffer: v.boolean(),
    left: numberDraft,
  }),
);

/** Versions 0.2 and 0.3 kept only the rules. */
const earlierRules = preference<Rules | null>('analyser-rules', storedRules, null);

/** The position that was last typed, or else an empty one. */
export function rememberedDraft(): PositionDraft {
  const stored = lastDraft.value;
  if (!stored) return firstDraft(earlierRules.value ?? lastPlayed().rules);
  const seats = stored.seats.map((seat) => ({ ...seat, dice: seat.dice?.flatMap((die) => dieReferredTo(die) ?? []) }));
  return { ...stored, seats };
}

export function remember({ seats, aside, triple, ...position }: PositionDraft): void {
  const stored = seats.map((seat) => ({ ...seat, dice: seat.dice?.map(referToDie) }));
  lastDraft.value = { ...position, seats: stored, aside: aside && [...aside], triple: triple && [...triple] };
}
