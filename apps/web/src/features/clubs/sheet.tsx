import { viewOf } from '@zilch-dice/engine/play';
import { describeRules } from '@zilch-dice/engine/text';
import { t } from '@zilch-dice/engine/wording';
import type { ClubInfo } from '@zilch-dice/protocol';
import type { VNode } from 'preact';
import { ScoreSheet } from '../../table/sheet/score-sheet.js';
import type { OwnCopy } from './own-copies.js';
import { namesIn } from './words.js';

type SheetProps = { readonly club: ClubInfo } & Pick<OwnCopy, 'game' | 'members'>;

/** A game's whole sheet, under its members' present names. */
export function Sheet({ club, game, members }: SheetProps): VNode {
  const view = viewOf(game, 'elsewhere');
  const names = namesIn(club, { players: view.state.players, members });
  const players = view.state.players.map((player, seat) => ({ ...player, name: names[seat] as string }));
  return (
    <div class="card stack club-sheet">
      <small>{describeRules(game.rules)}</small>
      <ScoreSheet view={{ ...view, state: { ...view.state, players } }} onCorrect={undefined} />
    </div>
  );
}

export function FoldedSheet(props: SheetProps): VNode {
  return (
    <details>
      <summary>{t('Score sheet')}</summary>
      <Sheet {...props} />
    </details>
  );
}
