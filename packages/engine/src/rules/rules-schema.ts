import * as v from 'valibot';
import type { Refusal } from '../base/errors.js';
import { ZilchError } from '../base/errors.js';
import { FINEST_STEP, LIMITS } from '../base/limits.js';
import { looseKey, plainText, quote } from '../base/plain-text.js';
import type { REFUSALS } from '../base/refusals.js';
import { PRESET_NAMES } from './preset-names.js';
import { mapTurnRules, type NumberLimits, POINTS, TURN_RULES, type TurnRules } from './rule-keys.js';
import { FINISHES, type RulesFile } from './rules.js';

/** A schema's message has to be text, so a refusal travels through it as JSON. The key is added on arrival. */
function fault(reason: keyof typeof REFUSALS.BAD_RULES, params: Refusal['params'] = {}): string {
  return JSON.stringify({ reason, params });
}

function number({ least, most, step }: NumberLimits): v.GenericSchema<number> {
  const [reason, params] = [step === 1 ? 'keyWhole' : 'keyPoints', { least, most, step }] as const;
  return v.pipe(
    v.number(({ input }) => fault(typeof input === 'string' ? `${reason}Quoted` : reason, params)),
    v.check((value) => value % step === 0 && value >= least && value <= most, fault(reason, params)),
  );
}

/** One of some words, in any letter case. */
function word<const Word extends string>(words: readonly Word[], message?: string): v.GenericSchema<unknown, Word> {
  return v.pipe(
    v.unknown(),
    v.transform(
      (value) => words.find((word) => typeof value === 'string' && looseKey(word) === looseKey(value)) ?? value,
    ),
    v.picklist(words, message ?? fault('keyWord', { words: words.map((word) => `"${word}"`).join(', ') })),
  );
}

function oneOf(values: readonly unknown[]): v.GenericSchema<unknown> {
  if (values.every((value) => typeof value === 'string')) return word(values);
  return v.custom((value) => values.includes(value), fault('keyValue', { values: values.map(String).join(', ') }));
}

function object<Entries extends v.ObjectEntries>(entries: Entries, message: string) {
  const keys = Object.keys(entries);
  const describeKey = (issue: v.StrictObjectIssue): string => {
    if (issue.expected !== 'never') return fault('keyMissing');
    const meant = keys.find((key) => looseKey(key) === looseKey(String(issue.input)));
    return meant ? fault('keyMisspelt', { meant }) : fault('keyUnknown', { keys: keys.join(', ') });
  };
  return v.pipe(
    v.custom<unknown>((value) => typeof value === 'object' && value !== null && !Array.isArray(value), message),
    v.strictObject(entries, describeKey),
  );
}

function rulesFileSchema(): v.GenericSchema<unknown, RulesFile> {
  const points = number(POINTS);
  const count = (most: number): v.GenericSchema<number> => number({ least: 1, most, step: 1 });
  const pattern = v.optional(points);
  const sixNumbers = fault('keyFace');
  const face = v.optional(v.pipe(v.array(points, sixNumbers), v.length(6, sixNumbers)));
  const name = fault('keyName', { most: LIMITS.nameLength });
  const endings = fault('keyEnd', { rounds: '{"rounds": N}', target: '{"target": 10000, "finish": "lastTurn"}' });
  const target = number({ ...POINTS, least: FINEST_STEP, most: LIMITS.target });
  const finish = v.exactOptional(word(FINISHES));
  const yesOrNo = v.optional(v.boolean(fault('keyBoolean')));
  const turnRules = mapTurnRules(({ limits, values }) =>
    limits ? v.optional(number(limits)) : values ? v.optional(oneOf(values)) : yesOrNo,
  ) as { [Key in keyof TurnRules]: v.OptionalSchema<v.GenericSchema<unknown, TurnRules[Key]>, undefined> };

  return object(
    {
      name: v.optional(
        v.pipe(
          v.string(name),
          v.transform(plainText),
          v.check((text) => text !== '' && [...text].length <= LIMITS.nameLength, name),
        ),
      ),
      extends: v.optional(word(PRESET_NAMES)),
      scoring: v.optional(
        object(
          {
            faces: v.optional(object({ 1: face, 2: face, 3: face, 4: face, 5: face, 6: face }, fault('keyFaces'))),
            straight: pattern,
            lowStraight: pattern,
            highStraight: pattern,
            threePairs: pattern,
            fourAndPair: pattern,
            twoTriples: pattern,
            fullHouseBonus: pattern,
            nothing: pattern,
          },
          fault('keyScoring', { example: '{"straight": 1500}' }),
        ),
      ),
      ...turnRules,
      dice: v.optional(v.picklist(TURN_RULES.dice.values, fault('keyDice'))),
      instantWin: v.nullish(word(['allAlike', 'allOnes'], fault('keyInstantWin'))),
      penalty: v.nullish(
        object(
          { after: count(LIMITS.zilchesInARow), points, belowZero: yesOrNo },
          fault('keyPenalty', { example: '{"after": 3, "points": 500}' }),
        ),
      ),
      end: v.optional(
        v.lazy((end) => {
          if (typeof end !== 'object' || end === null) return word(['ask'], endings);
          if ('rounds' in end) return object({ rounds: count(LIMITS.rounds) }, endings);
          return 'target' in end || 'finish' in end ? object({ target, finish }, endings) : v.never(endings);
        }),
      ),
    },
    fault('rulesNotObject', { example: '{"extends": "farkle"}' }),
  );
}

/** Built on first use, which a game by a preset never comes to. */
let schema: v.GenericSchema<unknown, RulesFile> | undefined;

/** Checks the shape and the limits of a rules file, and returns a copy with its words in their usual case. */
export function checkRulesFile(file: unknown): RulesFile {
  schema ??= rulesFileSchema();
  const result = v.safeParse(schema, file, { abortEarly: true });
  if (result.success) return result.output;
  const [issue] = result.issues;
  const { reason, params }: Refusal = JSON.parse(issue.message);
  throw new ZilchError({ reason, params: { ...params, key: quote(v.getDotPath(issue) ?? '') } });
}
