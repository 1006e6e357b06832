// A made-up language whose every word is marked and longer, and the checks that it serves.
import { parse, TYPE } from '@formatjs/icu-messageformat-parser';
import { printAST } from '@formatjs/icu-messageformat-parser/printer.js';
import type { BrowserContext, Page } from '@playwright/test';
import { findMessages } from '../translation/sources.js';

export const SMALL_PHONE = { width: 320, height: 568 };
/** It stands in for Chinese, so that the words that come from `Intl` have no Latin letters. */
export const PSEUDO = {
  locale: 'zh-CN',
  viewport: SMALL_PHONE,
  reducedMotion: 'reduce',
  serviceWorkers: 'block',
} as const;

/** "Bank" becomes "Baűnk", which makes English about a third longer. */
export const lengthen = (text: string) => text.replace(/[aeiou]/gi, '$&ű');
export const english = (text: string) => text.replaceAll('ű', '');

function lengthenAll(elements) {
  return elements.map((element) => {
    if (element.type === TYPE.literal) return { ...element, value: lengthen(element.value) };
    if (element.type !== TYPE.plural) return element;
    const forms = Object.entries(element.options).map(([form, { value }]) => [
      form === 'one' ? '=1' : form,
      { value: lengthenAll(value) },
    ]);
    return { ...element, options: Object.fromEntries(forms) };
  });
}

export async function speakPseudo(context: BrowserContext) {
  const json = Object.fromEntries(
    [...findMessages()].map(([key, message]) => [
      key,
      printAST(lengthenAll(parse(message.english, { ignoreTag: true }))),
    ]),
  );
  await context.route('**/zh-Hans-*.json', (route) => route.fulfill({ json }));
}

/** People, computers, games and dice keep their names. */
const NAMES =
  /^(Ann|Bo|Cy|Di|Stan|Tim|Alice|Opal|Pia|Zilch|Farkle|Kingdom|Come|Facebook|Playr|English|Deutsch|Español|Français|Čeština)$/;

/** The words, on screen or for a screen reader, that no translation made. */
export async function missedWords(page: Page, names: readonly string[] = []) {
  const texts = await page.evaluate(() => {
    const walker = document.createTreeWalker(document.getElementById('app'), NodeFilter.SHOW_TEXT);
    const found = [document.title];
    while (walker.nextNode())
      if (!walker.currentNode.parentElement.closest('code, textarea, .die')) found.push(walker.currentNode.data);
    for (const name of ['aria-label', 'aria-valuetext', 'title', 'placeholder'])
      for (const element of document.querySelectorAll(`[${name}]`)) found.push(element.getAttribute(name));
    return found;
  });
  const words = texts.flatMap((text) => text.match(/\p{Script=Latin}{2,}/gu) ?? []);
  return [...new Set(words)].filter((word) => /[aeiou](?!ű)/i.test(word) && !NAMES.test(word) && !names.includes(word));
}

/** The fields whose text is so small that an iPhone would zoom in on them. */
export function smallFields(page: Page) {
  return page
    .locator('input[type=text], select, textarea')
    .evaluateAll((all) =>
      all.filter((it) => Number.parseFloat(getComputedStyle(it).fontSize) < 16).map((it) => it.outerHTML),
    );
}

/** Text that is cut off, runs out of its button or off the screen, or breaks in mid-word on a control. Names and the lesser keeps may be cut. */
export function clippedText(page: Page) {
  return page.evaluate(() => {
    const walker = document.createTreeWalker(document.getElementById('app'), NodeFilter.SHOW_TEXT);
    const isOutside = (text, box, alsoDown) =>
      text.left < box.left - 1 || text.right > box.right + 1 || (alsoDown && text.bottom > box.bottom + 4);
    const isCut = (line, element, mayScroll = false) => {
      const { overflowX, overflowY } = getComputedStyle(element);
      // A table's screen never scrolls.
      if (element.id === 'app')
        return isOutside(
          line,
          { left: 0, right: innerWidth, bottom: innerHeight },
          !mayScroll && element.querySelector('.page.play'),
        );
      if (overflowX === 'auto' && element.querySelector('table')) return false;
      const clips = overflowX !== 'visible' || element.matches('button, .button, label:not(.solving), .select, th, td');
      const hidesBelow = !mayScroll && /hidden|clip/.test(overflowY);
      if (clips && isOutside(line, element.getBoundingClientRect(), hidesBelow)) return true;
      return isCut(line, element.parentElement, mayScroll || overflowY === 'auto');
    };
    const linesOf = (node, from = 0, to = node.length) => {
      const range = new Range();
      range.setStart(node, from);
      range.setEnd(node, to);
      return [...range.getClientRects()];
    };
    const found = [];
    while (walker.nextNode()) {
      const node = walker.currentNode;
      const parent = node.parentElement;
      if (
        !parent.checkVisibility({ visibilityProperty: true }) ||
        parent.closest('.unseen, .name, svg, textarea, code, .progress, .combinations')
      )
        continue;
      const breaks = [...node.data.matchAll(/\p{Script=Latin}+/gu)].some(
        ({ 0: word, index }) => new Set(linesOf(node, index, index + word.length).map(({ top }) => top)).size > 1,
      );
      if ((breaks && getComputedStyle(parent).hyphens !== 'auto') || linesOf(node).some((line) => isCut(line, parent)))
        found.push(`${parent.tagName} in .${parent.closest('[class]').className}: ${node.data}`);
    }
    return found;
  });
}
