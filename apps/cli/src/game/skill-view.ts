// The terminal's record of how well someone plays.
import { saveGame } from '@zilch-dice/engine';
import { describeLesson, describeRung, formatAccuracy } from '@zilch-dice/engine/coach';
import {
  isSamePerson,
  type PersonRecord,
  RECENT_GAMES,
  type RulesRecord,
  type SeatFigures,
  skillOf,
} from '@zilch-dice/engine/library';
import { describeRules } from '@zilch-dice/engine/text';
import { askSolver, digestOrNone } from '../solver/solver.js';
import { openGameFile } from '../storage/saved-games.js';
import type { DatedSummary } from '../storage/summaries.js';
import { heading, paragraph } from '../terminal/layout.js';
import { say, style } from '../terminal/output.js';

/** Only the first games and the latest are reviewed, since the rest change no figure. */
async function saySkill(name: string, { rules, appearances }: RulesRecord<DatedSummary>): Promise<void> {
  const judged = appearances
    .filter(({ game }) => game.hasDecision || !game.realDice)
    .sort((a, b) => a.game.startedAt - b.game.startedAt);
  const figures: SeatFigures[] = [];
  for (const { game, seat } of judged.toSpliced(RECENT_GAMES, judged.length - 2 * RECENT_GAMES)) {
    const digest = (await digestOrNone(saveGame(openGameFile(game.path).game)))[seat];
    if (digest) figures.push(digest);
  }
  const skill = skillOf(figures);
  if (!skill) return;
  const hasRival = judged.slice(-RECENT_GAMES).some(({ game }) => game.players.length > 1);
  const rung = describeRung(skill.accuracy, await askSolver((solver) => solver.yardsticks(rules, hasRival)));
  const { atFirst, costliest } = skill;
  const sentences = [
    `${style.bold(formatAccuracy(skill.accuracy))}, ${rung}.`,
    atFirst !== null && `That is for the last ${RECENT_GAMES} games. At first it was ${formatAccuracy(atFirst)}.`,
  ];
  say(
    ...heading(`${name}'s accuracy: ${describeRules(rules)}`),
    ...paragraph(sentences.filter(Boolean).join(' '), '  '),
    ...(costliest
      ? paragraph(`Costliest mistake: ${describeLesson(costliest.lesson)}. Try zilch practice.`, '  ')
      : []),
  );
}

/**
 * For `you`, or else for the only person who has made decisions: their accuracy under the rules that they play most, and
 * under those that they played last. Own dice are left out, since each set would need a long solve.
 */
export async function sayOwnSkill(records: readonly PersonRecord<DatedSummary>[], you: string): Promise<void> {
  const tested = records.flatMap(({ name, byRules }) => {
    const sets = byRules.filter((it) => !it.hasOwnDice && it.appearances.some(({ game }) => game.hasDecision));
    return sets.length > 0 ? { name, sets } : [];
  });
  const own = tested.find(({ name }) => isSamePerson(name, you)) ?? (tested.length === 1 ? tested[0] : undefined);
  if (!own) return;
  const lastBegun = ({ appearances }: RulesRecord<DatedSummary>): number => appearances.at(-1)?.game.startedAt ?? 0;
  const latest = own.sets.reduce((last, it) => (lastBegun(it) > lastBegun(last) ? it : last));
  for (const set of own.sets.filter((it, at) => at === 0 || it === latest)) await saySkill(own.name, set);
}
