// Standings as a picture for a chat.
import { formatPercent, formatPoints } from '@zilch-dice/engine/text';
import { describeChampions, t, tAs } from '@zilch-dice/engine/wording';
import type { Standing } from '@zilch-dice/protocol';

const [WIDTH, MARGIN, HEAD, ROW, FOOT] = [1080, 64, 400, 84, 110];
/** A longer picture is too small to read in a chat. The text has everyone. */
const MOST_ROWS = 24;
const [FELT, IVORY, FAINT, GOLD] = ['#12503f', '#fffaf0', '#cfe3d9', '#f5b83d'];
const [DISPLAY, TEXT] = ['Fraunces, Georgia, serif', 'system-ui, sans-serif'];
/** Where each figure's column ends, and how wide it is. */
const [COLUMNS, COLUMN] = [[660, 838, WIDTH - MARGIN], 166] as const;

export interface Pictured {
  readonly club: string;
  readonly period: string;
  readonly rows: readonly Standing[];
  readonly isOpen: boolean;
}

export async function drawStandings(
  canvas: HTMLCanvasElement,
  { club, period, rows, isOpen }: Pictured,
): Promise<void> {
  // Without the app's own type, the picture is drawn in the next best.
  await document.fonts.load(`700 64px ${DISPLAY}`, club + rows.map(({ name }) => name)).catch(() => undefined);
  const shown = rows.slice(0, MOST_ROWS);
  [canvas.width, canvas.height] = [WIDTH, HEAD + ROW * shown.length + FOOT];
  const pen = canvas.getContext('2d') as CanvasRenderingContext2D;
  /** Text that is too wide is set smaller, and then narrower. */
  const write = (
    text: string,
    [x, y, room]: number[],
    [size, face]: [number, string],
    colour: string,
    align: CanvasTextAlign = 'left',
  ): void => {
    pen.font = `700 ${size}px ${face}`;
    pen.font = `700 ${size * Math.max(0.6, Math.min(1, (room as number) / pen.measureText(text).width))}px ${face}`;
    [pen.fillStyle, pen.textAlign] = [colour, align];
    pen.fillText(text, x as number, y as number, room);
  };
  pen.fillStyle = FELT;
  pen.fillRect(0, 0, WIDTH, canvas.height);
  const [wide, champions] = [WIDTH - 2 * MARGIN, describeChampions(rows, isOpen)];
  write(club, [MARGIN, 124, wide], [76, DISPLAY], IVORY);
  write(period, [MARGIN, 184, wide], [36, TEXT], FAINT);
  if (champions) write(`★ ${champions}`, [MARGIN, 284, wide], [56, DISPLAY], GOLD);
  const headings = [t('Wins'), t('Games'), tAs('a heading: the share of rivals finished ahead of', 'Ahead')];
  for (const [column, x] of COLUMNS.entries())
    write(headings[column] as string, [x, HEAD - 22, COLUMN], [30, TEXT], FAINT, 'right');
  for (const [at, { place, name, wins, games, ahead }] of shown.entries()) {
    const [top, colour] = [HEAD + ROW * at, champions && place === 1 ? GOLD : IVORY];
    pen.fillStyle = 'rgb(255 255 255 / 20%)';
    pen.fillRect(MARGIN, top, wide, 2);
    write(formatPoints(place), [MARGIN, top + 58, 64], [40, TEXT], FAINT);
    write(name, [MARGIN + 76, top + 58, 420], [46, DISPLAY], colour);
    const figures = [formatPoints(wins), formatPoints(games), formatPercent(ahead)];
    for (const [column, x] of COLUMNS.entries())
      write(figures[column] as string, [x, top + 58, COLUMN], [42, TEXT], colour, 'right');
  }
  if (rows.length > shown.length) write('…', [MARGIN + 76, canvas.height - 50, wide], [46, DISPLAY], IVORY);
  write('Zilch', [WIDTH - MARGIN, canvas.height - 44, wide], [36, DISPLAY], FAINT, 'right');
}
