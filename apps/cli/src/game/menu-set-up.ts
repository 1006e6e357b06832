import { PRESETS, type Rules, resolveDice } from '@zilch-dice/engine';
import { looseKey, plainDigits } from '@zilch-dice/engine/input';
import { isPerson } from '@zilch-dice/engine/play';
import { PRESET_NAMES } from '@zilch-dice/engine/rules';
import { describeRules } from '@zilch-dice/engine/text';
import { listWords, summarisePreset } from '@zilch-dice/engine/wording';
import { about } from '../errors.js';
import { readRules, withEndingOptions } from '../options.js';
import { SaveFile } from '../storage/save-file.js';
import { paragraph, wrappedColumns } from '../terminal/layout.js';
import { say, style } from '../terminal/output.js';
import type { Prompter } from '../terminal/prompter.js';
import { setLines } from './dice-view.js';
import { type LastSetUp, lastSetUp, rememberSetUp } from './last-set-up.js';
import { startLocally } from './local-game.js';
import { adoptLoneName } from './own-name.js';
import { askDice, askPeople, askSeats, readSeatCount, SEAT_COUNT_QUESTION } from './set-up.js';

interface Choices extends Omit<LastSetUp, 'seats'> {
  /** Whether each seat's own dice are to be asked for. */
  readonly asksDice?: boolean;
}

function showChoices({ rules, realDice, asksDice }: Choices, again: LastSetUp['seats'] = []): void {
  say(
    '',
    ...paragraph(
      `${style.bold(describeRules(rules))}, with ${realDice ? 'real dice' : 'dice on the screen'}${asksDice && !rules.piggyback ? ', which may be loaded' : ''}`,
      '  ',
    ),
    ...(asksDice ? [] : setLines(again)),
    ...paragraph(
      `To change that, type ${style.cyan('rules')}, ${style.cyan('target')}, ${style.cyan('rounds')}, ${style.cyan('dice')} (real or not) or ${style.cyan('loaded')}; or q to go back.`,
      '  ',
    ).map(style.dim),
  );
}

const OWN_RULES = 'For rules of your own, edit the file that this makes: zilch rules basic --json > ours.json';

export function askRules(prompter: Prompter): Promise<Rules> {
  const rows = PRESET_NAMES.map((name, index) => [`${style.cyan(String(index + 1))} ${name}`, summarisePreset(name)]);
  say(...wrappedColumns([[], ...rows], 1, 'll').slice(1), ...paragraph(OWN_RULES, '  ').map(style.dim));
  return prompter.askToSetUp('Which rules? A number, a name or a file [zilch]', (answer) =>
    readRules({ rules: PRESET_NAMES[Number(plainDigits(answer)) - 1] ?? (answer || 'zilch') }),
  );
}

/** Null if the answer changes nothing. A value may follow its word, and is otherwise asked for. */
async function change(prompter: Prompter, answer: string, choices: Choices): Promise<Choices | null> {
  const [first = '', ...rest] = answer.split(' ');
  const [word, value] = [looseKey(first), rest.join(' ')];
  if (['dice', 'real', 'realdice'].includes(word))
    return { ...choices, realDice: word === 'dice' ? !choices.realDice : true };
  if (['own', 'owndice', 'loaded'].includes(word)) return { ...choices, asksDice: !choices.asksDice };
  if (word === 'rules')
    return { ...choices, rules: value ? await readRules({ rules: value }) : await askRules(prompter) };
  if (word !== 'target' && word !== 'rounds') return null;
  const read = (text: string): Rules =>
    withEndingOptions(choices.rules, { [word]: text }, word === 'target' ? 'target' : 'roundsNumber');
  return {
    ...choices,
    rules: value
      ? read(value)
      : await prompter.askToSetUp(word === 'target' ? 'Play to how many points?' : 'How many rounds?', read),
  };
}

/** Refuses remembered dice that do not suit the rules as they now are. */
function checkDice(seats: LastSetUp['seats'], { rules, asksDice }: Choices): null {
  for (const { name, dice } of asksDice ? [] : seats)
    about(`Type loaded to change ${name}'s dice`, () => resolveDice(dice, rules));
  return null;
}

/**
 * The menu's way into a game. It starts from the last set-up, and Enter plays that again. `forPeople` seats no
 * computers, and so asks only for names. With `isCoached`, the first of them is advised.
 */
export async function playFromMenu(
  prompter: Prompter,
  seed: string,
  forPeople?: Pick<Choices, 'realDice' | 'asksDice'> & { readonly isCoached?: boolean },
): Promise<void> {
  const last = lastSetUp();
  const again = !forPeople || last?.seats.every(isPerson) ? last?.seats : undefined;
  let choices: Choices = { rules: PRESETS.zilch, realDice: false, ...last, ...forPeople };
  let seats: LastSetUp['seats'] | undefined;
  while (!seats) {
    showChoices(choices, again);
    const usual = again ? listWords(again.map(({ name }) => name)) : '2';
    const read = async (answer: string): Promise<Choices | number | null> =>
      answer === '' && again
        ? checkDice(again, choices)
        : ((await change(prompter, answer, choices)) ?? readSeatCount(answer));
    const answer = await prompter.askToSetUp(`${SEAT_COUNT_QUESTION} [${usual}]`, read);
    if (answer === null) seats = again;
    else if (typeof answer === 'number')
      seats = await (forPeople
        ? askPeople(prompter, answer, last?.seats)
        : askSeats(prompter, choices.rules, answer, last?.seats));
    else choices = answer;
  }
  const { rules, realDice } = choices;
  if (choices.asksDice && !rules.piggyback) seats = await askDice(prompter, rules, seats, last?.seats);
  else if (choices.asksDice) {
    say(style.yellow('  These rules have piggybacking, so everyone has ordinary dice.'));
    seats = seats.map(({ kind, name }) => ({ kind, name }));
  }
  rememberSetUp({ seats, rules, realDice });
  // With real dice, the score may be kept for someone else.
  if (!realDice) adoptLoneName(seats);
  await startLocally(
    prompter,
    { seats, rules, realDice, seed, coached: forPeople?.isCoached ? 0 : undefined },
    SaveFile.create(),
  );
}
