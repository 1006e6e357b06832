// A player who is called "You" is spoken to, and not about.
import { setRewording, t, tAs } from '@zilch-dice/engine/wording';
import { isYou } from '../storage/names.js';

type Gaps = Readonly<
  Record<
    'faces' | 'points' | 'left' | 'total' | 'round' | 'change' | 'turn' | 'amount' | 'value' | 'score',
    string | number
  >
>;

/** By the sentence that it stands for. */
export const SECOND_PERSON: Readonly<Record<string, (gaps: Gaps) => string>> = {
  '{name} starts': () => t('you start'),
  '{name} starts.': () => t('You start.'),
  '{name} is next': () => t('you are next'),
  'Over to {name}': () => t('Your turn'),
  'Roll for {name}': () => t('Your turn'),
  '{name} rolls': () => t('You roll'),
  '{name} rolls {faces}.': (gaps) => t('You roll {faces}.', gaps),
  '{name} takes over {points, number} and {left, plural, one {# die} other {# dice}}.': (gaps) =>
    t('You take over {points, number} and {left, plural, one {# die} other {# dice}}.', gaps),
  'Keeps {score}. Turn: {turn, number}.': (gaps) => t('You keep {score}. Turn: {turn, number}.', gaps),
  '{name} banks {points, number}. Total: {total, number}.': (gaps) =>
    t('You bank {points, number}. Total: {total, number}.', gaps),
  'Zilch for {name}.': () => t('Zilch for you.'),
  '{names} {count, plural, one {takes} other {share}} round {round}': (gaps) => t('You take round {round}', gaps),
  '{names} {count, plural, one {takes} other {share}} the round.': () => t('You take the round.'),
  '{names} {count, plural, one {leads} other {share the lead}}': () => t('You lead'),
  '{names} {count, plural, one {leads} other {share the lead}}.': () => sentence(t('You lead')),
  '{names} {count, plural, one {wins} other {share the win}}!': () => t('You win!'),
  '{names} {count, plural, one {wins} other {share the win}}': () => t('You won'),
  '{names} {count, plural, one {wins} other {share the win}} with {total, number}': (gaps) =>
    t('You win with {total, number}', gaps),
  '{name} finishes!': () => t('You have finished!'),
  '{name} finishes': () => t('You have finished'),
  '{name} finishes with {total, number}': (gaps) => t('You finish with {total, number}', gaps),
  '{name} rolls an instant win': () => t('You roll an instant win'),
  '{name} rolled an instant win.': () => sentence(t('You roll an instant win')),
  '{name} wins, and the game ends.': () => t('You win, and the game ends.'),
  '{name} takes no more turns, and cannot win.': () => t('You take no more turns, and cannot win.'),
  '{name} leaves the game.': () => t('You leave the game.'),
  '{name} comes back to the game.': () => t('You come back to the game.'),
  "{name}'s total is adjusted by {change}, to {total, number}.": (gaps) =>
    t('Your total is adjusted by {change}, to {total, number}.', gaps),
  "{name}'s turn in round {round} is corrected to a zilch.": (gaps) =>
    t('Your turn in round {round} is corrected to a zilch.', gaps),
  "{name}'s turn in round {round} is corrected to {points, number}.": (gaps) =>
    t('Your turn in round {round} is corrected to {points, number}.', gaps),
  "Correct {name}'s round {round}": (gaps) => t('Correct your round {round}', gaps),
  "Correct {name}'s round {round}:": (gaps) => `${t('Correct your round {round}', gaps)}:`,
  "{name}'s roll of {faces}": (gaps) => t('your roll of {faces}', gaps),
  "{name}'s keep of {faces}": (gaps) => t('your keep of {faces}', gaps),
  "{name}'s bank of {points, number}": (gaps) => t('your {points, number}', gaps),
  "{name}'s {points, number}": (gaps) => t('your {points, number}', gaps),
  "{name}'s zilch": () => t('your zilch'),
  "{name}'s taking over": () => t('your taking over'),
  "the adjustment to {name}'s total": () => t('the adjustment to your total'),
  "the correction to {name}'s round {round}": (gaps) => t('the correction to your round {round}', gaps),
  "{name}'s dice": () => t('Your dice'),
  "{name}'s figures": () => t('Your figures'),
  '{name} ends at {value}.': (gaps) => t('You end at {value}.', gaps),
  'Other names for {name}': () => t('Your other names'),
  'Practising as {name}': () => t('Practising as yourself'),
  '{name} rolled {faces}.': (gaps) => t('You rolled {faces}.', gaps),
  '{name} zilched.': () => t('You zilched.'),
  '{name} zilched, and lost {turn, number}.': (gaps) => t('You zilched, and lost {turn, number}.', gaps),
  '{name} found the best move.': () => t('You found the best move.'),
  '{name} missed the best move.': () => t('You missed the best move.'),
  "{name}'s turn is not reviewed: it was entered as a total, or changed by a correction.": () =>
    t('Your turn is not reviewed: it was entered as a total, or changed by a correction.'),
  '{name} won the game.': () => sentence(t('You won')),
  '{name} won in spite of the dice.': () => t('You won in spite of the dice.'),
  '{name} won more by skill than by luck.': () => t('You won more by skill than by luck.'),
  "{name} won more by others' mistakes than by luck.": () => t("You won more by others' mistakes than by luck."),
  '{name} won with help from the dice.': () => t('You won with help from the dice.'),
  'The dice cost {name} more than any mistakes did.': () => t('The dice cost you more than any mistakes did.'),
  'Bad dice and mistakes both held {name} back.': () => t('Bad dice and mistakes both held you back.'),
  '{name} had the luck, but not the win.': () => t('You had the luck, but not the win.'),
  'Mistakes cost {name} more than the dice did.': () => t('Mistakes cost you more than the dice did.'),
  '{name} had no decision to judge.': () => t('You had no decision to judge.'),
  '{name} played perfectly.': () => t('You played perfectly.'),
  '{name} played very well.': () => t('You played very well.'),
  '{name} played well.': () => t('You played well.'),
  '{name} played unevenly.': () => t('You played unevenly.'),
  '{name} played poorly.': () => t('You played poorly.'),
  'Luck cannot be judged, since turns by {names} are known only as totals.': () =>
    t('Luck cannot be judged, since some of your turns are known only as totals.'),
  "Counting everyone's dice, luck was heavily with {name}.": () =>
    t("Counting everyone's dice, luck was heavily with you."),
  "Counting everyone's dice, luck was heavily against {name}.": () =>
    t("Counting everyone's dice, luck was heavily against you."),
  "Counting everyone's dice, luck was with {name}, by {amount}.": (gaps) =>
    t("Counting everyone's dice, luck was with you, by {amount}.", gaps),
  "Counting everyone's dice, luck was against {name}, by {amount}.": (gaps) =>
    t("Counting everyone's dice, luck was against you, by {amount}.", gaps),
  "{name}'s {points, number} in round {round} then passes the exact target, and counts as a zilch.": becomesZilch,
  "{name}'s {points, number} in round {round} is then under the {least, number} needed, and counts as a zilch.":
    becomesZilch,
  "{name}'s {points, number} in round {round} then misses the exact target, cannot be banked, and counts as a zilch.":
    becomesZilch,
  '{name} then reaches the target.': () => t('You then reach the target.'),
  "{name}'s turn in round {round} then comes after the end, and does not count.": noLongerCounts,
  "{name}'s turn in round {round} no longer fits, and does not count.": noLongerCounts,
  '{name} is in the middle of a turn. Finish it first.': () => t('You are in the middle of a turn. Finish it first.'),
};

function sentence(headline: string): string {
  return tAs('a headline as a sentence', '{headline}.', { headline });
}

function becomesZilch(gaps: Gaps): string {
  return t('Your {points, number} in round {round} then cannot be banked, and counts as a zilch.', gaps);
}

function noLongerCounts(gaps: Gaps): string {
  return t('Your turn in round {round} then does not count.', gaps);
}

export function speakToYou(): void {
  setRewording((english, values) => {
    const name = values.name ?? values.names;
    return Object.hasOwn(SECOND_PERSON, english) && isYou(name) ? SECOND_PERSON[english]?.(values as Gaps) : undefined;
  });
}
