import { openGame } from '@zilch-dice/engine';
import { hasDecisionToJudge } from '@zilch-dice/engine/coach';
import type { ComputerKind } from '@zilch-dice/engine/play';
import { describeRules } from '@zilch-dice/engine/text';
import { describeEntry, t, tAs } from '@zilch-dice/engine/wording';
import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { back, go, replace } from '../platform/router.js';
import { useWakeLock } from '../platform/wake-lock.js';
import type { ActionProps } from '../ui/action-button.js';
import { Page } from '../ui/page.js';
import type { SeatTag } from '../ui/tag.js';
import { HintLine, useHint } from './advice/hint.js';
import { RemarkLine } from './advice/remark.js';
import type { Waiting } from './controls.js';
import { Controls, TableActions } from './controls.js';
import { Ending } from './ending.js';
import { LastRound } from './felt/banner.js';
import { Felt } from './felt/felt.js';
import { FaceEntry } from './keeper/face-entry.js';
import { Keeper } from './keeper/keeper.js';
import { Scoreboard } from './scoreboard.js';
import { isPanel, type PanelContent, SidePanel } from './side-panel.js';
import { Tool } from './tool.js';
import './game.css';

/** Where the panel stands beside the table. It must agree with game.css. */
const WIDE = '(min-width: 56.25em) and (min-height: 32.5em)';

interface GameProps extends PanelContent {
  /** This screen's route, which `panel` follows. */
  readonly path: string;
  readonly rematch: ActionProps;
  readonly onOpponent?: (kind: ComputerKind) => void;
  readonly waiting?: Waiting;
  readonly tags?: readonly (SeatTag | null)[];
  readonly status?: ComponentChildren;
  readonly tabTitle?: string;
  /** In place of the rules' name. */
  readonly subtitle?: string;
  /** Shown under the scores. */
  readonly talk?: ComponentChildren;
  /** Shown under the winner's name. */
  readonly result?: ComponentChildren;
}

/** One screen for every game of Zilch: against computers, with real dice, and online. */
export function GameScreen(props: GameProps): VNode {
  const { session, path, panel, gameKey, rematch, waiting, tags, status, tabTitle, result } = props;
  const view = session.view;
  const { state, pending, realDice } = view;
  const hasPanel = isPanel(panel[0]);
  const isCorrecting = panel[0] === 'fix' || panel[0] === 'adjust';
  useLayoutEffect(() => session.open(), [session]);
  useWakeLock(pending.type !== 'over');

  // On a phone a panel covers the table, so Back must close it. Beside the table it is no step at all.
  const show = (name: string): void => (hasPanel || matchMedia(WIDE).matches ? replace : go)(`${path}/${name}`);
  const correct = realDice
    ? (round: number, seat: number): void => (panel[0] === 'fix' ? replace : go)(`${path}/fix/${round}/${seat}`)
    : undefined;
  const keepsScore = realDice && view.waitsFor !== 'computer' && session.draft.wantsTotal(state);
  const showsEnding = session.playback.showsEnding.value;
  // A game that is ended from the Players panel goes on to its result. A frame later, the player may be elsewhere.
  const hadEnded = useRef(showsEnding);
  useLayoutEffect(() => {
    if (showsEnding && !hadEnded.current && panel[0] === 'players') (matchMedia(WIDE).matches ? replace : back)(path);
    hadEnded.current = showsEnding;
  }, [showsEnding]);
  const canHint = view.waitsFor === 'here' && pending.type !== 'round';
  const hint = useHint(session.isAdvising && !keepsScore ? state : null);
  const isCoached = session.isAdvising && !session.showsHint.value;
  const best = hint?.advice?.moves[0];
  const own =
    best && session.hasChosenOtherThan(best) ? hint?.advice?.moves.find((move) => session.hasChosen(move)) : undefined;
  // A tip waits until the stamp that ends a turn has gone.
  const { turn, isSwept } = session.playback;
  const remark = session.remark.value?.kind === 'tip' && turn.value.end && !isSwept.value ? null : session.remark.value;
  const isReviewable = useMemo(
    () => showsEnding && hasDecisionToJudge(openGame(session.table.savedGame())),
    [showsEnding, view],
  );
  const review = {
    title: tAs('a button: review the game', 'Review'),
    detail: t('luck or skill?'),
    shortcut: 'V',
    onPress: gameKey ? () => go(`review/${gameKey}`) : undefined,
  };
  const toggleHint = (): void => {
    session.playback.hurry();
    session.showsHint.value = !session.showsHint.value;
  };

  return (
    <Page
      layout="play"
      title={pending.type === 'over' ? t('Game over') : t('Round {round}', state)}
      tabTitle={tabTitle}
      subtitle={props.subtitle ?? describeRules(state.rules)}
      parent={hasPanel ? path : undefined}
      tools={
        !hasPanel && (
          <div class="tools narrow-only">
            <Tool label={t('Players')} inFull={t('Players and settings')} onPress={() => show('players')} />
          </div>
        )
      }
    >
      {status}
      <div class={`game ${hasPanel ? 'has-panel' : ''}`}>
        <div class={`table ${showsEnding ? 'ended' : keepsScore ? 'keeper' : 'in-play'}`} inert={isCorrecting}>
          {!showsEnding && !keepsScore && (
            <div class="standings">
              <Scoreboard state={state} events={view.events} tags={tags} />
              <LastRound view={view} />
              {props.talk}
            </div>
          )}
          <RemarkLine remark={hint && !(isCoached && remark?.kind === 'refusal') ? null : remark} />
          {hint && <HintLine hint={hint} isStanding={isCoached} own={own} onMore={() => show('moves')} />}
          {showsEnding && (
            <Ending
              session={session}
              review={isReviewable ? review : null}
              rematch={rematch}
              gameKey={gameKey}
              onOpponent={props.onOpponent}
              onCorrect={correct}
            >
              {result}
            </Ending>
          )}
          {!showsEnding && keepsScore && <Keeper session={session} onCorrect={correct} />}
          {!showsEnding && !keepsScore && (
            <>
              <Felt session={session} best={best} onCorrect={correct}>
                <TableActions session={session} waiting={waiting} best={best} />
              </Felt>
              {view.entersDice && 'left' in pending ? (
                <FaceEntry session={session} pending={pending} best={best} />
              ) : (
                <Controls session={session} best={best} />
              )}
            </>
          )}
          <nav class="tools" aria-label={tAs('a toolbar, for a screen reader', 'Game')}>
            {keepsScore && view.entersDice && (
              <Tool
                label={tAs('a button: enter what each die shows', 'Faces')}
                inFull={t('Faces for scoring help and hints')}
                shortcut="F"
                onPress={() => session.draft.enterAs('faces')}
              />
            )}
            {isCoached && !keepsScore && (
              <span class="narrow-only">
                <Tool label={tAs('a button: show all moves', 'Moves')} shortcut="H" onPress={() => show('moves')} />
              </span>
            )}
            {session.offersHelp && !isCoached && !showsEnding && !keepsScore && (
              <Tool
                label={t('Hint')}
                shortcut="H"
                isOff={!canHint}
                isPressed={session.showsHint.value}
                onPress={toggleHint}
              />
            )}
            {realDice && (
              <Tool
                label={t('Undo')}
                inFull={session.undoes && t('Undo {entry}', { entry: session.undoes })}
                shortcut="U"
                isOff={!session.undoes}
                onPress={() => void session.undo()}
              />
            )}
            {realDice && (
              <Tool
                label={t('Redo')}
                symbol="↷"
                inFull={view.redoes && t('Redo {entry}', { entry: describeEntry(view.redoes) })}
                shortcut="O"
                isOff={!view.redoes}
                onPress={() => void session.redo()}
              />
            )}
            <span class="narrow-only">
              <Tool label={tAs('a tab: the score sheet', 'Sheet')} shortcut="C" onPress={() => show('sheet')} />
              {!realDice && (
                <Tool label={tAs('a tab: what has happened', 'Log')} shortcut="L" onPress={() => show('log')} />
              )}
              <Tool label={t('Rules')} shortcut="?" onPress={() => show('rules')} />
            </span>
          </nav>
        </div>
        <SidePanel
          {...props}
          onShow={show}
          hint={hint}
          onAdjust={realDice && pending.type !== 'over' ? () => go(`${path}/adjust`) : undefined}
          onCorrect={correct}
          onCorrected={() => back(path)}
        />
      </div>
    </Page>
  );
}
