// For this project's own apps: sentences and numbers in the reader's language.

export { counted, type Filling, fillEnglish, fillSentence, type Said } from '../base/sentence.js';
export { diceCredit, explainBestSets, formatDieOdds, formatFaces, unlistedDiceNote, wildHelp } from '../text/dice.js';
export { describeEntry, describeRollOff } from '../text/events.js';
export {
  capitalise,
  countDice,
  formatAdjustment,
  formatAverage,
  formatFromNow,
  joinSentences,
  listBriefly,
  listWords,
} from '../text/format.js';
export {
  afreshLabel,
  bankLabel,
  describeAfterKeep,
  describeBar,
  describeEnd,
  describeHotDice,
  describeKind,
  describeLastTurns,
  describeLoss,
  describeNeeds,
  describeOvershoot,
  describeRoundResult,
  describeShortfall,
  describeTriple,
  describeWinners,
  explainZilch,
  formatLabel,
  hasRoundWinners,
  type Label,
  namesOf,
  rollLabel,
  takeOverLabel,
} from '../text/game.js';
export { countHeadings, patternHelp, summarisePreset, summariseTurn } from '../text/help.js';
export { defaultName, dieTitle, namePlayer, rulesTitle } from '../text/names.js';
export { differenceFromPreset } from '../text/rules-difference.js';
export { describeEnding } from '../text/rules-title.js';
export { namePart } from '../text/score.js';
export { seatMarks } from '../text/seat-marks.js';
export { describeStanding, formatPlace, formatTurn, formatWas, shareSheet } from '../text/sheet.js';
export { describeChampions } from '../text/standings.js';
export { describeWarEnding, describeWarResult, describeWarRound, formatOdds, warHelp } from '../text/war.js';
export { currentLocale, isolate, setRewording, t, tAs, translate, writeNumber } from '../text/wording.js';
