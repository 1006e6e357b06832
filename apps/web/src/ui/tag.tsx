import { tAs } from '@zilch-dice/engine/wording';
import type { VNode } from 'preact';

export type SeatTag = 'left' | 'you' | 'here' | 'away' | 'host' | 'computer' | 'bot' | 'guest' | 'organiser';

function wordOf(tag: SeatTag): string {
  return {
    left: tAs('a tag on a player who has left the game', 'left'),
    you: tAs("beside a player's name", 'you'),
    here: tAs("beside a player's name", 'here'),
    away: tAs("beside a player's name", 'away'),
    host: tAs("beside a player's name", 'host'),
    computer: tAs("beside a player's name", 'computer'),
    bot: tAs("beside a player's name", 'bot'),
    guest: tAs("beside a player's name", 'guest'),
    organiser: tAs("beside a keeper's name", 'organiser'),
  }[tag];
}

export function Tag({ tag }: { tag: SeatTag }): VNode {
  return <span class={`tag ${tag}`}>{wordOf(tag)}</span>;
}
