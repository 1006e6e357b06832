import { describeRules, formatPoints } from '@zilch-dice/engine/text';
import { isolate, joinSentences, listWords, t } from '@zilch-dice/engine/wording';
import { describeDeed, isYourMove, type MyTable, seriesLine } from '@zilch-dice/protocol';
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { shareOwnName } from '../../data/online/own-name.js';
import { hasReactions } from '../../data/settings.js';
import { seenNews } from '../../data/storage/online-notes.js';
import { timeAgo } from './pace.js';
import { describeReaction } from './reaction-words.js';
import { type Listed, needsYou, type Row, useRows } from './table-rows.js';

function headlineOf(table: MyTable): string {
  const { status, waitsFor, players, winners, you, askedSeats } = table;
  const wanted = players[askedSeats[0] ?? -1];
  if (wanted && !isYourMove(table)) return t("Someone asks for {name}'s seat", { name: wanted.name });
  if (status === 'lobby') return t('Not started yet');
  if (status === 'playing')
    return isYourMove(table) ? t('Your move') : t('Waiting for {name}', { name: players[waitsFor ?? 0]?.name ?? '' });
  if (winners.length === 0) return t('Nobody scored');
  if (winners.length > 1) return winners.some((seat) => seat === you) ? t('You shared the win') : t('A shared win');
  return winners[0] === you ? t('You won') : t('{name} won', { name: players[winners[0] ?? 0]?.name ?? '' });
}

function scoreOf({ status, players, you, rules }: MyTable): string {
  const others = players.filter(({ hasLeft }, seat) => seat !== you && !hasLeft);
  if (status !== 'lobby') {
    const theirs = others.map(({ name, total }) => `${isolate(name)} ${formatPoints(total)}`);
    return [t('You {total, number}', { total: players[you ?? 0]?.total ?? 0 }), ...theirs].join(' · ');
  }
  return others.length > 0
    ? t('With {names}', { names: listWords(others.map(({ name }) => name)) })
    : describeRules(rules);
}

/** What was done and said at a table since this device last showed it. */
function newsOf({ id, deeds, reaction, players }: Listed): string {
  const isUnheard = reaction && hasReactions.value && reaction.at > (seenNews.value[id] ?? 0);
  return joinSentences([...deeds.map(describeDeed), ...(isUnheard ? [describeReaction(reaction, players)] : [])]);
}

function TableRow({ row }: { row: Row }): VNode {
  const isKnown = !('problem' in row);
  const [tally, news] = isKnown ? [seriesLine(row), newsOf(row)] : [];
  return (
    <a class={needsYou(row) ? 'card open-table go' : 'card open-table'} href={`#/table/${row.id}`}>
      <strong>{isKnown ? headlineOf(row) : t('Your online table')}</strong>{' '}
      <small class="when">{isKnown && timeAgo(row.movedAt)}</small>{' '}
      <small class={!isKnown && row.needsYou ? 'whole' : undefined}>
        {isKnown && row.isRematch && row.status !== 'over' && `${t('Rematch')} · `}
        {isKnown ? scoreOf(row) : row.problem}
      </small>{' '}
      {tally && <small class="whole">{tally}</small>} {news && <small class="whole news">{news}</small>}
    </a>
  );
}

export function OpenTables(): VNode {
  useEffect(() => void shareOwnName(), []);
  return (
    <nav class="tiles" aria-label={t('Your online tables')}>
      {useRows().map((row) => (
        <TableRow key={row.id} row={row} />
      ))}
    </nav>
  );
}
