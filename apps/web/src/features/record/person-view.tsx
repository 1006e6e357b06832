import { isSamePerson, type PersonRecord, type RulesRecord, recordNote } from '@zilch-dice/engine/library';
import { describeRules, formatPercent, formatPoints } from '@zilch-dice/engine/text';
import { t, tAs } from '@zilch-dice/engine/wording';
import type { ComponentChildren, Ref, VNode } from 'preact';
import { DataGrid } from '../../ui/data-grid.js';
import { Select } from '../../ui/fields.js';
import { Figures } from '../../ui/figures.js';
import { Mistakes } from './mistakes.js';
import type { RecordedGame } from './recorded-game.js';

function titleOf({ rules, hasOwnDice }: RulesRecord<RecordedGame>): string {
  return hasOwnDice ? t('{rules}, with loaded dice', { rules: describeRules(rules) }) : describeRules(rules);
}

function describeAll(record: PersonRecord<RecordedGame>, hasOwnDice: boolean): string {
  const { games, wins } = (hasOwnDice && record.withOwnDice) || record;
  const counts = { games, wins };
  if (hasOwnDice)
    return t(
      '{games, plural, one {# game} other {# games}} and {wins, plural, one {# win} other {# wins}} with loaded dice',
      counts,
    );
  if (record.withOwnDice)
    return t(
      '{games, plural, one {# game} other {# games}} and {wins, plural, one {# win} other {# wins}} with ordinary dice',
      counts,
    );
  return t(
    '{games, plural, one {# game} other {# games}} and {wins, plural, one {# win} other {# wins}} in all',
    counts,
  );
}

interface PersonViewProps {
  readonly record: PersonRecord<RecordedGame>;
  /** The one of the record's sets of rules that is shown. */
  readonly byRules: RulesRecord<RecordedGame>;
  /** Everyone who has a record. */
  readonly names: readonly string[];
  readonly onChoose: (name: string, set: number) => void;
  readonly head: Ref<HTMLElement>;
  /** More about this person. */
  readonly children: ComponentChildren;
}

export function PersonView({ record, byRules, names, onChoose, head, children }: PersonViewProps): VNode {
  const set = record.byRules.indexOf(byRules);
  const { games, wins, pointsPerTurn, bestTurn, zilchRate, opponents } = byRules;
  return (
    <div class="columns">
      <div class="stack">
        <section ref={head} tabIndex={-1} class="felt record-head" aria-label={tAs('statistics', 'Figures')}>
          <h2>
            <bdi>{record.name}</bdi>
          </h2>
          <small>{describeAll(record, byRules.hasOwnDice)}</small>
          <h3>{titleOf(byRules)}</h3>
          <Figures
            figures={[
              [t('Games'), formatPoints(games)],
              [t('Wins'), formatPoints(wins)],
              [t('Points a turn'), formatPoints(pointsPerTurn)],
              [t('Best turn'), formatPoints(bestTurn)],
              [t('Zilch rate'), formatPercent(zilchRate)],
            ]}
          />
        </section>
        <section class="card stack" aria-label={t('Whose record')}>
          {names.length > 1 && (
            <Select
              label={t('Player')}
              value={String(names.indexOf(record.name))}
              options={names.map((name, at) => [String(at), name])}
              onChange={(at) => onChoose(names[Number(at)] ?? '', 0)}
            />
          )}
          <Select
            label={t('Under the rules')}
            value={String(set)}
            options={record.byRules.map((it, at) => [String(at), titleOf(it)])}
            note={t('Figures under different rules cannot be compared, so each set has its own.')}
            onChange={(at) => onChoose(record.name, Number(at))}
          />
          <small>{recordNote()}</small>
        </section>
      </div>
      <div class="stack">
        {children}
        <Mistakes key={`${record.name} ${set} ${games}`} record={byRules} />
        {opponents.length > 0 && (
          <section class="card stack">
            <h2>{t('Against each opponent')}</h2>
            <DataGrid
              label={t('Results by opponent')}
              headings={[
                t('Opponent'),
                t('Games'),
                tAs('a heading: games won', 'Won'),
                tAs('a heading: games lost', 'Lost'),
              ]}
              rows={opponents.map((rival) => [
                <Rival key={rival.name} {...rival} isNamesake={isSamePerson(rival.name, record.name)} />,
                ...[rival.games, rival.wins, rival.losses].map(formatPoints),
              ])}
            />
          </section>
        )}
      </div>
    </div>
  );
}

type RivalProps = RulesRecord<RecordedGame>['opponents'][number] & { readonly isNamesake: boolean };

/** A name over a bar of the games won and lost against them. */
function Rival({ name, games, wins, losses, isNamesake }: RivalProps): VNode {
  return (
    <>
      <bdi>{name}</bdi>
      {isNamesake && <span class="tag">{tAs('a tag on an opponent with the same name', 'namesake')}</span>}
      <span class="shares won-lost">
        <i class="seat-0" style={{ flexGrow: wins }} />
        <i style={{ flexGrow: games - wins - losses }} />
        <i class="seat-1" style={{ flexGrow: losses }} />
      </span>
    </>
  );
}
