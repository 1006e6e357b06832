import type { PresetName } from '@zilch-dice/engine';
import { currentLocale } from '@zilch-dice/engine/wording';

const GAMES: Readonly<Record<string, PresetName>> = {
  de: 'zehntausend',
  fr: 'cinq-mille',
  cs: 'kostky',
  es: 'diez-mil',
};

/** The game that families play in the language that is shown, if it has one. It stands in only where nothing is chosen. */
export function gameOfLanguage(): PresetName | undefined {
  return GAMES[currentLocale()?.split('-')[0] ?? ''];
}
