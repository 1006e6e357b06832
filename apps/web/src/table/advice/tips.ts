import { moverOf, type TableView, type ZilchEvent } from '@zilch-dice/engine';
import { isTurnFresh } from '@zilch-dice/engine/play';
import { WILD } from '@zilch-dice/engine/rules';
import { describeEvent } from '@zilch-dice/engine/text';
import { explainZilch, joinSentences, t, wildHelp } from '@zilch-dice/engine/wording';
import * as v from 'valibot';
import { preference } from '../../data/storage/local.js';
import { turnsToRecap } from '../turn-view.js';
import type { Remark } from './remark.js';

const given = preference<readonly string[]>('tips', v.array(v.string()), []);

/** The tips that fit someone who is to move at this screen, most pressing first. None repeats what a stamp says. */
function tipsFor({ state, pending, events }: TableView, zilch: ZilchEvent | undefined): Record<string, string | false> {
  const isMidTurn = 'turn' in pending && pending.turn > 0 && state.diceLeft < state.rules.dice;
  return {
    zilch:
      zilch !== undefined &&
      joinSentences([
        describeEvent(zilch, state),
        t("A roll with no score loses the turn's points, but never banked ones."),
      ]),
    keep:
      pending.type === 'keep' &&
      (pending.shortfall || pending.options.some(({ bar }) => bar)
        ? t('Tap at least one die that scores, then roll the rest for more.')
        : t('Tap at least one die that scores, then bank the points or roll the rest for more.')),
    keepAll:
      state.rules.keep === 'all' &&
      isMidTurn &&
      events.at(-1)?.type === 'keep' &&
      t('The dice that score are set aside for you, and you can roll the rest for more.'),
    wild: pending.type === 'keep' && pending.roll.includes(WILD) && wildHelp(),
    ownDice:
      pending.type === 'keep' &&
      moverOf(state).dice !== undefined &&
      t('Your dice are not all fair, so it matters which you leave to roll. Their odds are under Rules.'),
    confirm:
      pending.type === 'roll' &&
      pending.bar === 'confirm' &&
      t('These points have to be proved: you can bank only after keeping a die that scores by itself.'),
    meld:
      isMidTurn &&
      pending.shortfall?.rule === 'meld' &&
      t('Your first bank has to be {meld, number} or more, so keep rolling until you get there.', state.rules),
  };
}

/** One sentence for a newcomer, each given only once. A zilch that other rules would score is explained every time. */
export function takeTip(view: TableView, seatsHere: readonly number[]): Remark | null {
  const last =
    view.state.phase === 'turn' && isTurnFresh(view.state) ? turnsToRecap(view, seatsHere).at(-1) : undefined;
  const zilch = last?.type === 'zilch' && seatsHere.includes(last.seat) && !last.overshot ? last : undefined;
  const surprise = zilch && explainZilch(zilch);
  if (surprise)
    return { kind: 'tip', text: joinSentences([describeEvent(zilch, view.state), surprise]), dice: zilch.dice };
  const [name, text] =
    Object.entries(tipsFor(view, zilch)).find(([name, tip]) => tip && !given.value.includes(name)) ?? [];
  if (!name || !text || view.realDice) return null;
  given.value = [...given.value, name];
  return { kind: 'tip', text, dice: zilch?.dice };
}
