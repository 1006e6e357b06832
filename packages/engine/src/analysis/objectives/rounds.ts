import type { Position } from '../../players/turn.js';
import { levelOf, type TurnModel } from '../turn/turn-model.js';
import { FINAL_LAYER, type Layer, layerBefore, stakesBefore } from './layer.js';
import { CERTAIN, type Objective, type Work } from './objective.js';

/** The exact chance to win a game for two over some rounds: backwards over (turns left, lead, who has melded). */
export function* solveRounds(turns: TurnModel, rounds: number): Work<Objective> {
  const layers: Layer[] = [FINAL_LAYER];
  while (layers.length < 2 * rounds) {
    yield layers.length / (2 * rounds);
    layers.push(layerBefore(layers.at(-1)!, turns));
  }
  const turnsAfter = ({ round, seat }: Position): number => 2 * (rounds - round) + 1 - seat;
  const lead = ({ players, seat }: Position): number => levelOf(players[seat]!.total - players[1 - seat]!.total);
  return {
    kind: 'win',
    rolls: turns.rolls,
    horizon: turns.horizon(CERTAIN),
    key(position) {
      const { players } = position;
      const melds = 2 * Number(players[0]!.melded) + Number(players[1]!.melded);
      return 4 * (lead(position) * layers.length + turnsAfter(position)) + melds;
    },
    stakes(position) {
      const { players, seat } = position;
      const next = layers[turnsAfter(position)]!;
      return stakesBefore(next, lead(position), players[seat]!.melded, players[1 - seat]!.melded);
    },
  };
}
