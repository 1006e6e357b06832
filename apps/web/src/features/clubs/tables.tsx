import { isWithin } from '@zilch-dice/engine/library';
import { t } from '@zilch-dice/engine/wording';
import { type ClubGame, type Evening, type Member, membersById } from '@zilch-dice/protocol';
import type { VNode } from 'preact';
import { holdGame } from '../../data/clubs/device-clubs.js';
import { isInPlay, isRematchOf } from '../../data/clubs/rematch.js';
import { startGame } from '../../data/storage/add-games.js';
import { storedGame } from '../../data/storage/games.js';
import { go } from '../../platform/router.js';
import { Button } from '../../ui/buttons.js';
import { ErrorLine } from '../../ui/error-line.js';
import { useTask } from '../../ui/use-task.js';
import { GameCard } from './game-card.js';
import type { ClubProps } from './visit.js';

type Table = Evening['tables'][number];

/** The tables that were drawn tonight, if any were. */
export function drawnTables({ visit, club: { evening } }: ClubProps): readonly Table[] {
  return evening && isWithin(visit.evening, evening.at) ? evening.tables : [];
}

/** Two who have been merged since the draw take one seat. */
export function seatedAt({ club }: ClubProps, { members }: Pick<Table, 'members'>): Member[] {
  const byId = membersById(club);
  return [...new Set(members.flatMap((id) => byId.get(id) ?? []))];
}

/** A table's game, if it has begun. Once that is over, the latest rematch that counts has the table. */
export function gameAt(table: Table, games: readonly ClubGame[]): ClubGame | undefined {
  const first = games.find(({ id }) => id === table.game);
  if (!first?.isOver) return first;
  return games.findLast((game) => game.startedAt > first.startedAt && game.counts && isRematchOf(first, game)) ?? first;
}

/** Whether a game of tonight is in play, or a table has yet to begin. */
export function isStillPlaying(props: ClubProps, games: readonly ClubGame[]): boolean {
  return games.some(isInPlay) || drawnTables(props).some((table) => !gameAt(table, games));
}

/** Begins to keep a table's score on this device, and gives the game's route. */
export async function startTable(props: ClubProps, table: Table): Promise<string> {
  const { visit, club } = props;
  const held = visit.device.notes?.games.find(({ id }) => id === table.game);
  if (held && (await storedGame(held.key))) return `game/${held.key}`;
  const members = seatedAt(props, table);
  const seats = members.map(({ name }) => ({ kind: 'human', name }));
  const key = await startGame(seats, { id: table.game, rules: club.rules, realDice: true });
  await holdGame(
    visit.id,
    key,
    members.map(({ id }) => id),
  );
  return `game/${key}`;
}

function DrawnTable({
  table,
  title,
  canStart,
  ...props
}: ClubProps & { table: Table; title: string; canStart: boolean }): VNode {
  const task = useTask();
  return (
    <article class="card game-card" aria-label={title}>
      <header>
        <h2>{title}</h2>
        <small>{t('Sit in this order')}</small>
      </header>
      <ol>
        {seatedAt(props, table).map(({ id, name }) => (
          <li key={id}>
            <bdi>{name}</bdi>
          </li>
        ))}
      </ol>
      {canStart && (
        <Button tone="safe" onClick={() => task.run(async () => go(await startTable(props, table)))}>
          {t('Keep score for {table}', { table: title })}
        </Button>
      )}
      <ErrorLine text={task.error} />
    </article>
  );
}

/** Tonight's drawn tables, begun or not, and then any other game that is being played. */
export function Tables({
  games,
  isDisplay,
  ...props
}: ClubProps & { games: readonly ClubGame[]; isDisplay?: boolean }): VNode {
  const { visit, club } = props;
  const drawn = drawnTables(props);
  const seated = drawn.map((table) => gameAt(table, games));
  const others = games.filter((game) => isInPlay(game) && !seated.includes(game));
  const card = (game: ClubGame, label?: string): VNode => {
    const held = !game.isOver && !isDisplay && visit.device.notes?.games.find(({ id }) => id === game.id);
    return (
      <GameCard
        key={game.id}
        club={club}
        game={game}
        label={label}
        path={isDisplay ? undefined : visit.path('game', game.id)}
      >
        {held && (
          <a class="button safe" href={`#/game/${held.key}`}>
            {t('Go on keeping score')}
          </a>
        )}
      </GameCard>
    );
  };
  return (
    <>
      {drawn.map((table, at) => {
        const [game, title] = [seated[at], t('Table {number}', { number: at + 1 })];
        if (game) return card(game, drawn.length > 1 ? title : undefined);
        return (
          <DrawnTable
            key={table.game}
            {...props}
            table={table}
            title={title}
            canStart={club.you !== null && !isDisplay}
          />
        );
      })}
      {others.map((game) => card(game))}
    </>
  );
}
