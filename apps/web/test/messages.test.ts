import { fillEnglish } from '@zilch-dice/engine/wording';
import { IntlMessageFormat } from 'intl-messageformat';
import { describe, expect, it } from 'vitest';
import { SECOND_PERSON } from '../src/data/language/second-person.js';
import { makeCatalogue } from '../src/data/language/translator.js';
import { findFaults } from '../translation/faults.js';
import { listLanguages, readPoFile, translationsOf } from '../translation/po-files.js';
import { findBareText, findMessages } from '../translation/sources.js';

const messages = findMessages();
const valuesFor = (english, value) =>
  Object.fromEntries([...english.matchAll(/\{(\w+)[,}]/g)].map(([, name]) => [name, value]));

it('has five languages beside English', () => {
  expect(listLanguages()).toEqual(expect.arrayContaining(['cs', 'de', 'es', 'fr', 'zh-Hans']));
  expect(messages.size).toBeGreaterThan(1000);
});

it.each(listLanguages())('has every message in %s, sound and up to date (if not: npm run messages)', (language) => {
  expect(findFaults(messages, translationsOf(readPoFile(language)), language)).toEqual([]);
});

it('speaks to "You" only in place of sentences that there are', () => {
  const sentences = [...messages.values()].map(({ english }) => english);
  expect(Object.keys(SECOND_PERSON).filter((english) => !sentences.includes(english))).toEqual([]);
});

it('has no words in markup that go round the catalogue', () => {
  expect(findBareText()).toEqual([]);
});

it('fills every English message in as an ICU library does', () => {
  for (const { english } of messages.values()) {
    const icu = new IntlMessageFormat(english, 'en', undefined, { ignoreTag: true });
    for (const values of [0, 1, 5, 1250].map((count) => valuesFor(english, count)))
      expect(fillEnglish(english, values)).toBe(icu.format(values));
  }
});

it('leaves a name as it was typed', () => {
  const name = String.raw`{count} \u0041 <b>'#' $&`;
  const { translate } = makeCatalogue('de', { '{name} wins': '{name} gewinnt' });
  expect(translate('{name} wins', { name })).toBe(`${name} gewinnt`);
  expect(fillEnglish('{name} {count, plural, one {wins} other {win}}', { name, count: 1 })).toBe(`${name} wins`);
});

describe('a fault in a translation', () => {
  const english = '{name} rolls {left, plural, one {# die} other {# dice}}';
  const faultsIn = (translations) => findFaults(new Map([['key', { english }]]), translations, 'cs').join('\n');
  const forms = 'one {# kostkou} few {# kostkami} other {# kostkami}';

  it('is not found in a sound one', () => {
    expect(faultsIn({ key: `{name} hází {left, plural, ${forms}}` })).toBe('');
  });

  it.each([
    ['it is not translated', ''],
    ['it is malformed', '{name hází'],
    ['{name} is missing', `Hází {left, plural, ${forms}}`],
    ['{name} is missing', `'{name}' hází {left, plural, ${forms}}`],
    ['there is no {jmeno}', `{name} {jmeno} {left, plural, ${forms}}`],
    ['{name} is text', `{name, number} {left, plural, ${forms}}`],
    ['{left} needs a plural', '{name} hází {left, number} kostkami'],
    ['{left} lacks "few"', '{name} hází {left, plural, one {# kostkou} other {# kostkami}}'],
    ['this language has no "two"', `{name} hází {left, plural, two {#} ${forms}}`],
  ])('is found: %s', (fault, key) => {
    expect(faultsIn({ key })).toContain(fault);
  });

  it('is found where the English has changed, or the translator has doubts', () => {
    const file = 'msgid "old"\nmsgstr "staré"\n\n#, fuzzy\nmsgid "key"\nmsgstr "klíč"\n';
    expect(faultsIn(translationsOf(file))).toMatch(/it is not translated\n.*"old": the source no longer has it/);
  });
});
