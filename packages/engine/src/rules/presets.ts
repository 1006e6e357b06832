import { deepFreeze } from '../base/deep-freeze.js';
import { extendRules } from './extend-rules.js';
import { findPresetName, type PresetName } from './preset-names.js';
import { mapTurnRules, type TurnRules } from './rule-keys.js';
import type { Rules } from './rules.js';

const zilch: Rules = deepFreeze({
  name: 'Zilch',
  scoring: {
    faces: {
      1: [100, 200, 1000, 2000, 4000, 8000],
      2: [0, 0, 200, 400, 800, 1600],
      3: [0, 0, 300, 600, 1200, 2400],
      4: [0, 0, 400, 800, 1600, 3200],
      5: [50, 100, 500, 1000, 2000, 4000],
      6: [0, 0, 600, 1200, 2400, 4800],
    },
    straight: 3000,
    lowStraight: 0,
    highStraight: 0,
    threePairs: 1500,
    fourAndPair: 0,
    twoTriples: 0,
    fullHouseBonus: 300,
    nothing: 0,
  },
  ...(mapTurnRules((rule) => rule.default) as TurnRules),
  instantWin: null,
  penalty: null,
  end: 'ask',
});

/** What the other presets have in common. */
const chosen: Rules = extendRules(zilch, { scoring: { straight: 1500, fullHouseBonus: 0 }, keep: 'choose', meld: 0 });

const farkle: Rules = extendRules(chosen, {
  name: 'Farkle',
  scoring: {
    faces: {
      1: [100, 200, 300, 1000, 2000, 3000],
      2: [0, 0, 200, 1000, 2000, 3000],
      3: [0, 0, 300, 1000, 2000, 3000],
      4: [0, 0, 400, 1000, 2000, 3000],
      5: [50, 100, 500, 1000, 2000, 3000],
      6: [0, 0, 600, 1000, 2000, 3000],
    },
    fourAndPair: 1500,
    twoTriples: 2500,
  },
  meld: 500,
  end: { target: 10_000, finish: 'lastTurn' },
});

const kingdomCome: Rules = extendRules(chosen, {
  name: 'Kingdom Come',
  scoring: { threePairs: 0, lowStraight: 500, highStraight: 750 },
  end: { target: 4000, finish: 'immediately' },
});

const basic: Rules = extendRules(chosen, {
  name: 'Basic',
  scoring: {
    faces: {
      1: [100, 200, 1000, 1100, 1200, 2000],
      2: [0, 0, 200, 0, 0, 400],
      3: [0, 0, 300, 0, 0, 600],
      4: [0, 0, 400, 0, 0, 800],
      5: [50, 100, 500, 550, 600, 1000],
      6: [0, 0, 600, 0, 0, 1200],
    },
    straight: 0,
    threePairs: 0,
  },
  end: { target: 10_000, finish: 'immediately' },
});

export const PRESETS: Readonly<Record<PresetName, Rules>> = Object.freeze({
  zilch,
  farkle,
  'kingdom-come': kingdomCome,
  facebook: extendRules(chosen, {
    name: 'Facebook',
    scoring: {
      faces: {
        1: [100, 200, 1000, 2000, 3000, 4000],
        2: [0, 0, 200, 400, 600, 800],
        3: [0, 0, 300, 600, 900, 1200],
        4: [0, 0, 400, 800, 1200, 1600],
        5: [50, 100, 500, 1000, 1500, 2000],
        6: [0, 0, 600, 1200, 1800, 2400],
      },
      threePairs: 750,
    },
    minBank: 300,
    penalty: { after: 3, points: 500 },
    end: { rounds: 10 },
  }),
  playr: extendRules(chosen, {
    name: 'Playr',
    scoring: { fourAndPair: 1500, nothing: 500 },
    minBank: 300,
    penalty: { after: 3, points: 500 },
    end: { target: 10_000, finish: 'lastTurn' },
  }),
  basic,
  'five-dice': extendRules(kingdomCome, {
    name: 'Five Dice',
    meld: 500,
    dice: 5,
    hotDice: 'forced',
    instantWin: 'allAlike',
    end: { target: 5000, finish: 'round' },
  }),
  'high-stakes': extendRules(farkle, { name: 'High Stakes', piggyback: true }),
  zehntausend: extendRules(chosen, {
    name: 'Zehntausend',
    scoring: { straight: 0, threePairs: 0 },
    dice: 5,
    confirm: true,
    end: basic.end,
  }),
  'cinq-mille': extendRules(kingdomCome, {
    name: 'Cinq Mille',
    scoring: { lowStraight: 750 },
    meld: 750,
    dice: 5,
    hotDice: 'forced',
    end: { target: 5000, finish: 'exact' },
  }),
  kostky: extendRules(chosen, {
    name: 'Kostky',
    scoring: { straight: 2000 },
    minBank: 400,
    bankDice: 2,
    end: basic.end,
  }),
  'diez-mil': extendRules(basic, {
    name: 'Diez Mil',
    scoring: { lowStraight: 500, highStraight: 500 },
    dice: 5,
    instantWin: 'allAlike',
  }),
});

export function findPreset(name: string): Rules | undefined {
  const found = findPresetName(name);
  return found && PRESETS[found];
}

/** What the daily game's rules are called. They are no preset. */
export const DAILY_NAME = 'Daily Farkle';
