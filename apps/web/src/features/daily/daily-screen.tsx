import { bestStreak, dailySeed, dayBefore, streakOn } from '@zilch-dice/engine/library';
import { t, tAs } from '@zilch-dice/engine/wording';
import type { VNode } from 'preact';
import { dailyNotes } from '../../data/storage/daily-notes.js';
import { attempt } from '../../platform/attempt.js';
import { go, type RouteProps } from '../../platform/router.js';
import { checkToday, today } from '../../platform/today.js';
import { ActionButton } from '../../ui/action-button.js';
import { Button } from '../../ui/buttons.js';
import { ErrorLine } from '../../ui/error-line.js';
import { Page, ProblemPage } from '../../ui/page.js';
import { useTask } from '../../ui/use-task.js';
import { keyOfCounted, playDaily } from './attempts.js';
import { DailyResultCard } from './daily-result.js';
import { formatDay, Week } from './week.js';
import './daily.css';

/** `id` is a day's date. Without one it is today's game, and moves on at midnight. */
export function DailyScreen({ id }: RouteProps): VNode {
  const [date, notes] = [id || today.value, dailyNotes.value];
  const [note, streak, best] = [notes[date], streakOn(notes, today.value), bestStreak(notes)];
  const isToday = date === today.value;
  const task = useTask();
  const problem =
    attempt(() => dailySeed(date)).error ??
    (date > today.value && t('That day has not begun here yet. Its game opens at midnight.'));
  if (problem) return <ProblemPage title={t('The daily game')} problem={problem} />;
  const play = (day = id || checkToday()): void => task.run(async () => go(`game/${await playDaily(day)}`));
  const [begin, goOn] = isToday
    ? [t("Play today's game"), t("Go on with today's game")]
    : [t("Play that day's game"), t("Go on with that day's game")];
  return (
    <Page title={t('The daily game')} subtitle={formatDay(date, { dateStyle: 'full' })}>
      <section class="felt daily-head">
        <h2>
          {streak > 0
            ? t('{streak, plural, one {# day} other {# days}} in a row', { streak })
            : t('Start a streak today')}
        </h2>
        <Week notes={notes} today={today.value} shown={date} />
        {best > streak && <small>{t('Your best: {days, plural, one {# day} other {# days}}', { days: best })}</small>}
      </section>
      {note?.finishedOn ? (
        <>
          <DailyResultCard date={date} />
          <div class="buttons">
            <Button onClick={() => task.run(async () => go(`review/${await keyOfCounted(date, note)}`))}>
              {tAs('the analysis of a game', 'Review')}
            </Button>
            <Button onClick={() => play()}>{t('Play it again, for fun')}</Button>
          </div>
          {isToday && <p class="faint">{t('There is a new game tomorrow.')}</p>}
        </>
      ) : (
        <>
          <section class="card stack">
            <h2>{t('Ten turns, and the same dice for everyone')}</h2>
            <p>
              {t(
                "Farkle's scoring, with no meld and no hints. Your first attempt counts, and Opal then plays the same dice.",
              )}
            </p>
            <a href="#/help/daily">{t('How it scores')}</a>
          </section>
          <ActionButton
            tone="go"
            shortcut="P"
            title={note ? goOn : begin}
            detail={isToday || note ? undefined : t('for a result, and no streak')}
            onPress={() => play()}
          />
        </>
      )}
      {isToday && notes[dayBefore(date)]?.finishedOn === null && (
        <Button onClick={() => play(dayBefore(date))}>{t("Finish yesterday's game")}</Button>
      )}
      <ErrorLine text={task.error} />
    </Page>
  );
}
