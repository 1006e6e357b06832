import { WarGame } from '@zilch-dice/engine';
import { plainText } from '@zilch-dice/engine/input';
import { formatPoints } from '@zilch-dice/engine/text';
import {
  describeEnding,
  describeWarEnding,
  describeWarResult,
  describeWarRound,
  formatOdds,
  joinSentences,
  namePlayer,
  t,
  tAs,
} from '@zilch-dice/engine/wording';
import type { VNode } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { announce, showNotice } from '../../platform/messages.js';
import { replace } from '../../platform/router.js';
import { FeltActions } from '../../table/felt/move-buttons.js';
import { settleTimes, tumbleMs } from '../../table/session/motion.js';
import { ActionButton, type ActionProps } from '../../ui/action-button.js';
import { Die } from '../../ui/die.js';
import { feel, feelRoll } from '../../ui/feedback.js';
import { Page, ProblemPage } from '../../ui/page.js';
import { Tumbling } from '../../ui/tumbling.js';
import { describeMean, nameDie } from './die-words.js';
import { RoundList } from './round-list.js';
import { openWar, startWar, storeWar, type WarSlot, warText } from './stored-war.js';
import './war.css';

export function WarMatchScreen({ slot }: { slot: WarSlot }): VNode {
  const text = warText(slot);
  const opened = useMemo(() => openWar(slot), [text]);
  if (!opened?.value)
    return <ProblemPage title={t('Dice War')} problem={opened?.error ?? t('No match has been started.')} />;
  const game = opened.value;
  /** Makes a change, unless another tab has got there first. */
  const change = (act: () => void): void => {
    if (warText(slot) === text) act();
    else {
      showNotice(t('This match moved on in another tab. This is where it stands now.'));
      storeWar(openWar('match')?.value ?? game);
    }
  };
  return <Match game={game} isLatest={slot === 'match'} change={change} />;
}

interface MatchProps {
  readonly game: WarGame;
  /** An earlier result has no rematch, which would replace the match that has been started since. */
  readonly isLatest: boolean;
  readonly change: (act: () => void) => void;
}

function Match({ game, isLatest, change }: MatchProps): VNode {
  const { rounds, dice, seed } = game;
  const [settling, setSettling] = useState<readonly number[]>([]);
  // While the dice tumble, everything else is as it was before them.
  const count = game.played.length - Number(settling.length > 0);
  const [last, shown] = [game.played.at(-1), game.played[count - 1]];
  const [scores, isOver] = [shown?.scores ?? ([0, 0] as const), count === rounds];
  const land = (): void => {
    if (settling.length > 0 && game.isOver && game.leader !== null) feel('win');
    setSettling([]);
  };
  useEffect(() => {
    const timer = settling.length > 0 ? setTimeout(land, tumbleMs(settling)) : undefined;
    return () => clearTimeout(timer);
  }, [settling, game]);
  const odds = useMemo(() => game.odds, [game]);

  const play = (all: boolean): void =>
    change(() => {
      if (game.isOver) return land();
      const round = all ? game.play().at(-1) : game.playRound();
      if (round)
        announce(
          joinSentences([
            describeWarRound(round),
            game.isOver && tAs('a headline as a sentence', '{headline}.', { headline: describeWarResult(game) }),
          ]),
        );
      const times = all ? [] : settleTimes(2, game.isOver);
      if (times.length === 0 && game.isOver && game.leader !== null) feel('win');
      else feelRoll(times);
      setSettling(times);
      storeWar(game);
    });
  const rematch = (): void => change(() => startWar(new WarGame({ rounds, dice })));
  const playAll: ActionProps = {
    title: t('Play all'),
    detail: t('{rounds, plural, one {# round left} other {# rounds left}}', { rounds: rounds - count }),
    shortcut: 'A',
    onPress: () => play(true),
  };
  const status = shown ? t('Round {round, number} of {rounds, number}', { round: count, rounds }) : t('Ready to roll');

  return (
    <Page
      layout="play"
      title={t('Dice War')}
      subtitle={`${describeEnding({ rounds })} · ${t('seed {seed}', { seed: plainText(seed) })}`}
      parent="war"
    >
      <div class="table war">
        <section
          class={isOver ? 'felt over' : 'felt'}
          aria-label={tAs('the felt, for a screen reader', 'Table')}
          onPointerDown={land}
        >
          <h2>{isOver ? t('{headline}!', { headline: describeWarResult(game) }) : status}</h2>
          {isOver ? (
            <p class="goal">{describeWarEnding({ scores, leader: game.leader, odds })}</p>
          ) : (
            <progress aria-label={t('Rounds played')} value={count / rounds} />
          )}
          <div class="duel">
            {([0, 1] as const).map((seat) => (
              <div key={seat} class={isOver && game.leader === seat ? 'winner' : undefined}>
                <p>
                  <b>{namePlayer(seat)}</b> <small>{nameDie(dice[seat])}</small>
                </p>
                <span
                  key={game.played.length}
                  class={`slot ${last ? '' : 'gone'} ${!isOver && shown === last && last?.winner === seat ? 'wins' : ''}`}
                  role="img"
                  aria-label={last ? t('Rolled {face}', { face: last.rolls[seat] }) : t('Not rolled yet')}
                >
                  <Tumbling place={seat} milliseconds={settling[seat]}>
                    <Die face={last?.rolls[seat] ?? null} numeral={dice[seat].sides > 6} />
                  </Tumbling>
                </span>
                <p class="turn-points">
                  <span class="unseen">{t('Score:')} </span>
                  {formatPoints(scores[seat])}
                </p>
                <small>
                  {describeMean(dice[seat])}
                  <br />
                  {t('Odds at start {chance}', { chance: formatOdds(seat === 0 ? odds.first : odds.second) })}
                </small>
              </div>
            ))}
          </div>
          {!isOver && <FeltActions left={playAll} />}
          {isOver && isLatest && (
            <FeltActions
              left={{ title: t('Change dice'), shortcut: 'E', onPress: () => replace('war') }}
              right={{ title: t('Rematch'), shortcut: 'M', onPress: rematch }}
            />
          )}
        </section>
        <RoundList key={seed} game={game} count={count} />
        <ActionButton
          title={tAs('a button: roll the dice', 'Roll')}
          detail={t('round {round, number}', { round: count + 1 })}
          refusal={isOver ? t('the match is over') : undefined}
          shortcut="R"
          tone="go"
          onPress={() => play(false)}
        />
      </div>
    </Page>
  );
}
