import { expect, it } from 'vitest';
import { PRESETS } from '../rules/presets.js';
import { resolveRules } from '../scoring/resolve-rules.js';
import { differenceFromPreset } from './rules-difference.js';

it.each(Object.values(PRESETS))('finds $name under another name, with nothing to say', (preset) => {
  expect(differenceFromPreset(resolveRules({ ...preset, name: 'Ours' }))).toEqual({ preset, differences: [] });
});

it.each([
  [{ extends: 'farkle', meld: 350 }, 'Farkle', ['Your first bank needs 350.']],
  [{ extends: 'farkle', piggyback: true }, 'High Stakes', []],
  [{ scoring: { threePairs: 0 } }, 'Zilch', ['Three pairs have no score of their own.']],
  [{ extends: 'five-dice', scoring: { straight: 50 } }, 'Five Dice', []],
  [{ penalty: { after: 1, points: 50, belowZero: false } }, 'Zilch', ['Each zilch costs 50. A total stops at zero.']],
  [{ end: { target: 5000, finish: 'immediately' } }, 'Zilch', ['The first to bank a total of 5,000 wins at once.']],
  [
    { scoring: { faces: { 2: [0, 50, 200, 400, 800, 0] } } },
    'Zilch',
    ['Two 2s score 50.', 'Six 2s have no score of their own.'],
  ],
  [
    { extends: 'farkle', scoring: { faces: PRESETS.zilch.scoring.faces } },
    'Farkle',
    ['Three 1s score 1,000.', 'Each die beyond three of a kind doubles the score.'],
  ],
] as const)('says how %j differs from %s', (file, name, sentences) => {
  const { preset, differences } = differenceFromPreset(resolveRules(file));
  expect([preset.name, differences]).toEqual([name, sentences]);
});

it('says once that all the points are a tenth', () => {
  const { scoring } = PRESETS.farkle;
  const { faces, ...patterns } = scoring;
  const tenth = resolveRules({
    extends: 'farkle',
    meld: 50,
    bankStep: 10,
    end: { target: 1000, finish: 'lastTurn' },
    scoring: {
      ...Object.fromEntries(Object.entries(patterns).map(([key, points]) => [key, points / 10])),
      faces: Object.fromEntries(Object.entries(faces).map(([face, row]) => [face, row.map((points) => points / 10)])),
    },
  });
  expect(differenceFromPreset(tenth)).toEqual({
    preset: PRESETS.farkle,
    differences: ['All the points are divided by ten.', expect.stringContaining('multiple of 10')],
  });
});

it('does not name a way of paying for large sets that the preset has too', () => {
  const rules = resolveRules({ extends: 'zilch', scoring: { faces: { 2: [0, 0, 250, 500, 1000, 2000] } } });
  expect(differenceFromPreset(rules).differences).toEqual(['Three 2s score 250.']);
});
