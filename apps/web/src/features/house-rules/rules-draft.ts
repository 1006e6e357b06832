import { type FacePoints, LIMITS, type Rules, resolveRules } from '@zilch-dice/engine';
import { causeOf, parseWholeNumber } from '@zilch-dice/engine/input';
import { cleanName } from '@zilch-dice/engine/play';
import {
  checkWinnable,
  completeRules,
  FACES,
  mapTurnRules,
  type NumberLimits,
  POINTS,
  stepOf,
  type TurnRules,
} from '@zilch-dice/engine/rules';
import { patternHelp, t } from '@zilch-dice/engine/wording';
import * as v from 'valibot';
import { draftOfEnding, type EndingDraft, endingDraft, readEnding } from '../../forms/ending-fields.js';
import { type NumberDraft, numberDraft, textOf } from '../../forms/number-field.js';
import { type Attempt, attempt } from '../../platform/attempt.js';
import { Problem } from '../../platform/problem.js';

/** Rules as they are being typed. An empty number is 0. */
export interface RulesDraft extends Pick<Rules, 'name' | 'instantWin'>, Omit<TurnRules<NumberDraft>, 'bankStep'> {
  /** Only whether it is on, since its value follows from the other points. */
  readonly bankStep: boolean;
  readonly penaltyAfter: NumberDraft;
  /** Empty for no penalty. */
  readonly penaltyPoints: NumberDraft;
  readonly belowZero: boolean;
  readonly ending: EndingDraft;
  readonly patterns: Readonly<Record<string, NumberDraft>>;
  readonly faces: FacesDraft;
  /** The table as it was typed, while a scheme stands in place of its four and more of a kind. */
  readonly ownFaces?: FacesDraft;
}

/** By face and then by count, both from 1. */
type FacesDraft = readonly (readonly NumberDraft[])[];

const facesDraft = v.pipe(v.array(v.array(numberDraft)), v.length(FACES.length));

const typed = (points: number): NumberDraft => points || '';

/** A draft that is older than a rule gets its default. */
const turnRules = mapTurnRules(({ limits, values, default: usual }) =>
  limits
    ? v.optional(numberDraft, typed(Number(usual)))
    : v.optional(
        v.custom((value) => (values ?? [true, false]).includes(value)),
        usual,
      ),
) as { [Key in keyof TurnRules]: v.GenericSchema<unknown, RulesDraft[Key]> };

export const rulesDraft: v.GenericSchema<unknown, RulesDraft> = v.object({
  name: v.string(),
  ...turnRules,
  bankStep: v.nullish(v.boolean(), false),
  instantWin: v.nullable(v.picklist(['allAlike', 'allOnes'])),
  penaltyAfter: numberDraft,
  penaltyPoints: numberDraft,
  belowZero: v.boolean(),
  ending: endingDraft,
  patterns: v.record(v.string(), numberDraft),
  faces: facesDraft,
  ownFaces: v.optional(facesDraft),
});

export function draftOf({ penalty, end, scoring, ...chosen }: Rules): RulesDraft {
  return {
    ...chosen,
    ...(mapTurnRules(({ limits }, key) =>
      limits ? typed(Number(chosen[key])) : chosen[key],
    ) as TurnRules<NumberDraft>),
    bankStep: chosen.bankStep !== null,
    penaltyAfter: penalty?.after ?? 3,
    penaltyPoints: typed(penalty?.points ?? 0),
    belowZero: penalty?.belowZero ?? true,
    ending: draftOfEnding(end),
    patterns: Object.fromEntries(patternHelp(LIMITS.dice).map(({ key }) => [key, typed(scoring[key])])),
    faces: FACES.map((face) => scoring.faces[face].map(typed)),
  };
}

export function readPoints(points: NumberDraft, { least, most, step }: NumberLimits = POINTS): number {
  return parseWholeNumber(textOf(points) || '0', least, most, step === 1 ? 'thisNumber' : 'thesePoints', step);
}

/** A slip in a field that is hidden, because its dice cannot occur, could never be mended. It counts as 0. */
function readField(points: NumberDraft, isShown: boolean): number {
  return isShown ? readPoints(points) : (attempt(() => readPoints(points)).value ?? 0);
}

export function readRun(run: NumberDraft): number {
  return parseWholeNumber(textOf(run), 1, LIMITS.zilchesInARow, 'thisNumber');
}

/** The one value that `bankStep` may have under these rules, if it is on. */
export function bankStepFor(rules: Rules): Rules['bankStep'] {
  return (2 * stepOf(rules)) as Rules['bankStep'];
}

/** The rules that a draft spells, if the engine accepts them. */
export function readDraft(draft: RulesDraft): Attempt<Rules> {
  const { dice, instantWin, belowZero } = draft;
  const isShown = (key: string): boolean => patternHelp(dice).some((pattern) => pattern.key === key);
  const { value: file } = attempt(() => ({
    ...(mapTurnRules(({ limits }, key) =>
      limits ? readPoints(draft[key] as NumberDraft, limits) : draft[key],
    ) as TurnRules),
    bankStep: null,
    instantWin,
    name: cleanName(draft.name),
    penalty:
      readPoints(draft.penaltyPoints) === 0
        ? null
        : { after: readRun(draft.penaltyAfter), points: readPoints(draft.penaltyPoints), belowZero },
    end: readEnding(draft.ending).value,
    scoring: {
      ...Object.fromEntries(
        Object.entries(draft.patterns).map(([key, points]) => [key, readField(points, isShown(key))]),
      ),
      faces: Object.fromEntries(
        draft.faces.map((row, index) => [index + 1, row.map((points, count) => readField(points, count < dice))]),
      ) as Partial<FacePoints>,
    },
  }));
  if (!file?.end) return { error: t('Mend the fields that are marked.') };
  return attempt(() => {
    try {
      const bankStep = draft.bankStep ? bankStepFor(completeRules(file)) : null;
      return checkWinnable(resolveRules({ ...file, bankStep }));
    } catch (error) {
      // The engine names the keys of a rules file, which the editor does not show.
      const { reason, params } = causeOf(error);
      if (reason !== 'hopelessMeld' && reason !== 'hopelessMinBank') throw error;
      const odds = { turns: Number(params.turns), least: Number(params.least) };
      throw new Problem(
        reason === 'hopelessMeld'
          ? t(
              'Under these rules nobody could bank in practice: not one turn in {turns, number} reaches the first bank of {least, number}.',
              odds,
            )
          : t(
              'Under these rules nobody could bank in practice: not one turn in {turns, number} reaches the minimum bank of {least, number}.',
              odds,
            ),
      );
    }
  });
}

/** The usual ways to pay for four, five and six of a kind, given the points for one and for three. */
const KIND_SCHEMES = {
  doubling: (_, triple) => [2 * triple, 4 * triple, 8 * triple],
  adding: (_, triple) => [2 * triple, 3 * triple, 4 * triple],
  flat: (_, __, flat) => flat,
  singles: (single, triple) => [single && triple + single, single && triple + 2 * single, 2 * triple],
} satisfies Record<string, (single: number, triple: number, flat: readonly number[]) => readonly number[]>;

export type KindScheme = keyof typeof KIND_SCHEMES;

/** The same points for every face. They follow a table that has been divided or multiplied by ten, as its 6s show. */
export function flatPoints(faces: FacesDraft): [number, number, number] {
  const sixes = faces[5]?.[2];
  const four = sixes === 60 ? 100 : sixes === 6000 ? 10_000 : 1000;
  return [four, 2 * four, 3 * four];
}

function withScheme(faces: FacesDraft, scheme: KindScheme): FacesDraft {
  return faces.map((row) => {
    const [single = 0, , triple = 0] = row.map((points) => attempt(() => readPoints(points)).value);
    return [...row.slice(0, 3), ...KIND_SCHEMES[scheme](single, triple, flatPoints(faces)).map(typed)];
  });
}

export function schemeOf(faces: FacesDraft): KindScheme | undefined {
  const schemes = Object.keys(KIND_SCHEMES) as KindScheme[];
  return schemes.find((scheme) => JSON.stringify(withScheme(faces, scheme)) === JSON.stringify(faces));
}

/** Numbers of the person's own are kept aside while a scheme is chosen, and "own" brings them back. */
export function chooseScheme({ faces, ownFaces }: RulesDraft, scheme: KindScheme | 'own'): Partial<RulesDraft> {
  const own = schemeOf(faces) ? ownFaces : faces;
  if (scheme !== 'own') return { faces: withScheme(faces, scheme), ownFaces: own };
  return { faces: faces.map((row, at) => [...row.slice(0, 3), ...(own?.[at] ?? row).slice(3)]), ownFaces: undefined };
}

function twice(points: NumberDraft | undefined): NumberDraft {
  return typeof points === 'number' ? typed(2 * points) : '';
}

/**
 * Changes what some dice of one face pay. A pair that was two singles follows the single, and the larger sets that a
 * scheme derives from a single or a triple follow that.
 */
export function withPoints(faces: FacesDraft, face: number, count: number, points: NumberDraft): FacesDraft {
  const scheme = count <= 3 ? schemeOf(faces) : undefined;
  const row = faces[face - 1] ?? [];
  const pairFollows = count === 1 && (row[1] || '') === twice(row[0]);
  const changed = faces.with(face - 1, (pairFollows ? row.with(1, twice(points)) : row).with(count - 1, points));
  return scheme ? withScheme(changed, scheme) : changed;
}
