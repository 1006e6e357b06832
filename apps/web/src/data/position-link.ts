import { LIMITS, parseRules, type Standing, stringifyRules } from '@zilch-dice/engine';
import type { FullQuestion } from '@zilch-dice/engine/coach';
import { hasOwnDice } from '@zilch-dice/engine/play';
import { findPreset, formatDice, playAlike, readDice } from '@zilch-dice/engine/rules';
import { t } from '@zilch-dice/engine/wording';
import * as v from 'valibot';
import { decodeFromLink, encodeForLink } from '../platform/link-code.js';
import { Problem } from '../platform/problem.js';

const LINK = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({
    rules: v.unknown(),
    players: v.pipe(v.array(v.tuple([v.number(), v.boolean(), v.number()])), v.minLength(1), v.maxLength(LIMITS.seats)),
    seat: v.number(),
    gone: v.optional(v.number()),
    round: v.number(),
    turn: v.number(),
    dice: v.array(v.number()),
    sets: v.optional(v.array(v.nullable(v.string()))),
    inHand: v.optional(v.array(v.number())),
    triple: v.optional(v.array(v.number())),
    offer: v.optional(v.object({ points: v.number(), left: v.number() })),
  }),
);

/** The route that opens a position. A preset goes by its name, and other rules go whole. */
export function analysisPath({
  rules,
  position,
  turn,
  dice,
  inHand,
  hand,
  triple = hand?.triple,
  offer,
}: FullQuestion): string {
  const { players, seat, round } = position;
  // Someone who has left makes no difference, unless they began the last turns.
  const counts = ({ hasLeft }: Standing, at: number): boolean => !hasLeft || at === position.closer;
  const staying = players.filter(counts);
  const gone = staying.findIndex(({ hasLeft }) => hasLeft);
  const preset = findPreset(rules.name);
  const link = {
    rules: preset && playAlike(preset, rules) ? rules.name : JSON.parse(stringifyRules(rules)),
    players: staying.map(({ total, melded, zilches }) => [total, melded, zilches]),
    seat: players.slice(0, seat).filter(counts).length,
    ...(gone >= 0 && { gone }),
    ...{ round, turn, dice, triple, offer },
    ...(hasOwnDice(position) && { sets: staying.map((it) => (it.dice ? formatDice(it.dice) : null)), inHand }),
  };
  return `analyse/${encodeForLink(JSON.stringify(link))}`;
}

/** The position is as the link gives it, and is checked when it is analysed. */
export function readAnalysisLink(encoded: string): FullQuestion {
  const link = v.safeParse(LINK, decodeFromLink(encoded));
  if (!link.success) throw new Problem(t('The link cannot be read.'));
  const { rules, players, seat, round, sets, gone, ...rest } = link.output;
  const standings = players.map(([total, melded, zilches], at) => ({
    total,
    melded,
    zilches,
    hasLeft: at === gone,
    dice: sets?.[at] ? readDice(sets[at]) : undefined,
  }));
  const preset = typeof rules === 'string' ? findPreset(rules) : undefined;
  return {
    rules: preset ?? parseRules(JSON.stringify(rules) ?? ''),
    position: { players: standings, seat, round, closer: null },
    ...rest,
  };
}
