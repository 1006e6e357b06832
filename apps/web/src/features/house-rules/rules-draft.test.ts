import { PRESETS } from '@zilch-dice/engine';
import * as v from 'valibot';
import { expect, it } from 'vitest';
import { rescaled } from './rescale.js';
import { draftOf, readDraft, rulesDraft, schemeOf, withPoints } from './rules-draft.js';

it.each([
  ['zilch', 'doubling'],
  ['farkle', 'flat'],
  ['kingdom-come', 'doubling'],
  ['facebook', 'adding'],
  ['playr', 'doubling'],
  ['basic', 'singles'],
  ['five-dice', 'doubling'],
  ['high-stakes', 'flat'],
  ['zehntausend', 'doubling'],
  ['cinq-mille', 'doubling'],
  ['kostky', 'doubling'],
  ['diez-mil', 'singles'],
])('the editor holds all of %s, and names its sets as %s', (preset, scheme) => {
  const draft = draftOf(PRESETS[preset]);
  expect([readDraft(draft).value, schemeOf(draft.faces)]).toEqual([PRESETS[preset], scheme]);
});

it('gives a draft the default of a rule that it lacks, and refuses a wrong value', () => {
  const { meld: _, piggyback: __, ...older } = draftOf(PRESETS['high-stakes']);
  expect(readDraft(v.parse(rulesDraft, older)).value).toMatchObject({ meld: 1000, piggyback: false, keep: 'choose' });
  for (const wrong of [{ dice: 4 }, { piggyback: 'yes' }, { keep: true }, { meld: null }])
    expect(v.is(rulesDraft, { ...older, ...wrong })).toBe(false);
});

it('opens a draft from before the rules of adding, proving and stopping', () => {
  const { addToTriple: _, confirm: __, bankDice: ___, bankStep: ____, ...older } = draftOf(PRESETS.farkle);
  expect(readDraft(v.parse(rulesDraft, older)).value).toEqual(PRESETS.farkle);
});

it("gives a bank's step the value that the other points need", () => {
  const draft = { ...draftOf(PRESETS.basic), bankStep: true };
  const drafts = [draft, { ...draft, meld: 325 }, rescaled(draft, 'divide')];
  expect(drafts.map((it) => readDraft(it).value?.bankStep)).toEqual([100, 50, 10]);
});

it('lets a pair follow its single, key by key, unless it has points of its own', () => {
  const { faces } = draftOf(PRESETS.zilch);
  const typed = ['', 'x', 1, 10].reduce((before, points) => withPoints(before, 1, 1, points), faces);
  expect(typed[0].slice(0, 3)).toEqual([10, 20, 1000]);
  expect(withPoints(withPoints(faces, 1, 2, 300), 1, 1, 50)[0].slice(0, 2)).toEqual([50, 300]);
});

it('divides every figure by ten, and no count', () => {
  const rules = readDraft(rescaled({ ...draftOf(PRESETS.playr), meld: 750 }, 'divide')).value;
  expect(rules).toMatchObject({
    scoring: { faces: { 5: [5, 10, 50, 100, 200, 400] }, straight: 150, nothing: 50 },
    meld: 75,
    minBank: 30,
    penalty: { after: 3, points: 50 },
    end: { target: 1000 },
  });
});

it.each(Object.keys(PRESETS))('divides %s with its scheme intact, and multiplies it back', (preset) => {
  const draft = draftOf(PRESETS[preset]);
  const tenth = rescaled(draft, 'divide');
  expect(schemeOf(tenth.faces)).toBe(schemeOf(draft.faces));
  expect(readDraft(rescaled(tenth, 'multiply')).value).toEqual(PRESETS[preset]);
});

it('refuses points that cannot be divided or multiplied', () => {
  const draft = draftOf(PRESETS.farkle);
  expect(() => rescaled({ ...draft, meld: 325 }, 'divide')).toThrow('325 cannot be divided');
  expect(() => rescaled(rescaled(draft, 'multiply'), 'multiply')).toThrow('over the limit of 100,000');
});

it('says why a mixture cannot be played, without the keys of a file', () => {
  const draft = draftOf(PRESETS.zehntausend);
  const { error } = readDraft({ ...draft, faces: withPoints(withPoints(draft.faces, 1, 1, ''), 5, 1, '') });
  expect(error).toContain('must be proved by a die that scores alone');
});
