export type Face = 1 | 2 | 3 | 4 | 5 | 6;

export interface Patterns {
  readonly straight: number;
  readonly lowStraight: number;
  readonly highStraight: number;
  readonly threePairs: number;
  readonly fourAndPair: number;
  readonly twoTriples: number;
  readonly fullHouseBonus: number;
  readonly nothing: number;
}

/** For each face, the points for one to six of it. */
export type FacePoints = Readonly<Record<Face, readonly number[]>>;

export interface Scoring extends Patterns {
  readonly faces: FacePoints;
}

export interface Penalty {
  readonly after: number;
  readonly points: number;
}

export type Finish = 'immediately' | 'lastTurn';
export type Ending = 'ask' | { readonly rounds: number } | { readonly target: number; readonly finish: Finish };

export interface Rules {
  readonly name: string;
  readonly scoring: Scoring;
  readonly keep: 'all' | 'choose';
  readonly meld: number;
  readonly minBank: number;
  readonly penalty: Penalty | null;
  readonly end: Ending;
}

/** Rules as people write them: what is left out comes from the preset that they extend. */
export interface RulesFile extends Partial<Omit<Rules, 'scoring' | 'end'>> {
  readonly extends?: string;
  readonly scoring?: Partial<Patterns> & { readonly faces?: Partial<FacePoints> };
  readonly end?: Ending | { readonly target: number };
}

/** A preset's name, a rules file, or complete rules. */
export type RulesInput = string | RulesFile;

export function targetOf({ end }: Rules): number | null {
  return end !== 'ask' && 'target' in end ? end.target : null;
}

export function finishOf({ end }: Rules): Finish | null {
  return end !== 'ask' && 'target' in end ? end.finish : null;
}

export function roundsOf({ end }: Rules): number | null {
  return end !== 'ask' && 'rounds' in end ? end.rounds : null;
}

/** The fewest points that a player may bank. */
export function leastBank(rules: Rules, melded: boolean): number {
  return melded ? rules.minBank : Math.max(rules.meld, rules.minBank);
}

/** Whether one more zilch, after this many in a row, is the one that costs the penalty. */
export function isPenaltyDue(penalty: Penalty | null, zilches: number): penalty is Penalty {
  return penalty !== null && zilches + 1 === penalty.after;
}
