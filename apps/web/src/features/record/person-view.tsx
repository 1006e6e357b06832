import { isSamePerson, type PersonRecord, type RulesRecord } from '@zilch-dice/engine/library';
import { describeRules, formatPoints } from '@zilch-dice/engine/text';
import { t, tAs } from '@zilch-dice/engine/wording';
import type { ComponentChildren, Ref, VNode } from 'preact';
import type { RecordedGame } from '../../data/storage/recorded-games.js';
import { DataGrid } from '../../ui/data-grid.js';
import { Select } from '../../ui/fields.js';
import { Figures } from '../../ui/figures.js';
import { SkillCard, SkillHeadline, useReviewed } from './skill.js';

function titleOf({ rules, hasOwnDice }: RulesRecord<RecordedGame>): string {
  return hasOwnDice ? t('{rules}, with loaded dice', { rules: describeRules(rules) }) : describeRules(rules);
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
  const { games, wins, pointsPerTurn, bestTurn, opponents, appearances } = byRules;
  const [reviewed, latest] = [useReviewed(byRules), appearances.at(-1)];
  return (
    <div class="columns">
      <div class="stack">
        <section ref={head} tabIndex={-1} class="felt record-head" aria-label={tAs('statistics', 'Figures')}>
          <h2>
            <bdi>{record.name}</bdi>
          </h2>
          {reviewed.skill && <SkillHeadline skill={reviewed.skill} record={byRules} />}
          <h3>{record.byRules.length > 1 ? t('Only under {rules}', { rules: titleOf(byRules) }) : titleOf(byRules)}</h3>
          <Figures
            figures={[
              [t('Games'), formatPoints(games)],
              [t('Wins'), formatPoints(wins)],
              [t('Points a turn'), formatPoints(pointsPerTurn)],
              [t('Best turn'), formatPoints(bestTurn)],
            ]}
          />
        </section>
        <SkillCard
          reviewed={reviewed}
          games={games}
          practice={(lesson) => `practice/${lesson}/${latest?.game.entry.key}/${latest?.seat}`}
        />
        {(names.length > 1 || record.byRules.length > 1) && (
          <section class="card stack" aria-label={t('Whose record')}>
            {names.length > 1 && (
              <Select
                label={t('Player')}
                value={String(names.indexOf(record.name))}
                options={names.map((name, at) => [String(at), name])}
                onChange={(at) => onChoose(names[Number(at)] ?? '', 0)}
              />
            )}
            {record.byRules.length > 1 && (
              <Select
                label={t('Under the rules')}
                value={String(set)}
                options={record.byRules.map((it, at) => [String(at), titleOf(it)])}
                onChange={(at) => onChoose(record.name, Number(at))}
              />
            )}
          </section>
        )}
      </div>
      <div class="stack">
        {children}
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
        <a class="button" href="#/games">
          {t('Past games')}
        </a>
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
