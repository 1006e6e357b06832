import { type Move, moverOf, type TableView } from '@zilch-dice/engine';
import { isOpal, overshootOf } from '@zilch-dice/engine/play';
import { describeEvent } from '@zilch-dice/engine/text';
import { describeOvershoot, joinSentences, t, tAs } from '@zilch-dice/engine/wording';
import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { solverProgress } from '../../data/solver/client.js';
import { Progress } from '../../ui/solved.js';
import { chosenKeep, hasRolled } from '../session/draft.js';
import type { Session } from '../session/session.js';
import type { OnCorrect } from '../sheet/turn-cell.js';
import { diceThrown, lastRollBefore, NO_TURN, placesOf, type TurnView, turnsToRecap } from '../turn-view.js';
import { EndedBanner, PauseBanner, TurnBanner } from './banner.js';
import type { Choice } from './choosing.js';
import { Combinations } from './choosing.js';
import { DiceArea } from './dice-area.js';
import { GuessNote } from './guess.js';
import { NotAZilch, OtherTotal } from './overrule.js';
import { Recap } from './recap.js';

interface FeltProps {
  readonly session: Session;
  /** A hint's move, whose dice are marked. */
  readonly best?: Move;
  readonly onCorrect: OnCorrect;
  /** The buttons that stand on the felt. */
  readonly children: ComponentChildren;
}

export function Felt({ session, best, onCorrect, children }: FeltProps): VNode {
  const { view, playback, draft } = session;
  const { state, pending } = view;
  const [entered, chosen] = [draft.shownFaces, draft.now.value.chosen];
  const [latest, turn, isSwept] = [playback.latest.value, playback.turn.value, playback.isSwept.value];
  const choosing = latest.waitsFor === 'here' && latest.pending.type === 'keep' ? latest.pending : null;
  const choice: Choice = {
    chosen,
    hinted: best && placesOf(best, turn),
    change(next) {
      playback.hurry();
      draft.change({ chosen: next(draft.now.value.chosen), hasChosen: true });
    },
  };
  // A companion ticks the dice of its first advice. Better advice that comes later marks its own, and moves no tick.
  useLayoutEffect(() => {
    if (choosing && best && session.coached !== undefined && !draft.now.value.hasChosen)
      draft.change({ chosen: placesOf(best, turn), hasChosen: true });
  });
  const preview = choosing && chosenKeep(latest.state, choosing, chosen).value?.option;
  const lingers = turn.end && !isSwept && view === latest && entered.length === 0;

  const isGuessed = session.guessed.value?.index === view.index && !turn.end;
  let banner = <PauseBanner session={session} />;
  if (lingers && state.phase !== 'over')
    banner = <EndedBanner name={state.players[turn.end.seat]?.name ?? ''} isYours={turn.end.seat === session.you} />;
  else if ('turn' in pending)
    banner = (
      <TurnBanner
        state={state}
        isYours={state.seat === session.you}
        turn={(preview ?? pending).turn}
        shortfall={(preview ?? pending).shortfall}
        figure={
          view.entersDice && hasRolled(state) ? (
            <OtherTotal session={session} turn={(preview ?? pending).turn} />
          ) : undefined
        }
      />
    );
  return (
    <section
      class="felt"
      aria-label={tAs('the felt, for a screen reader', 'Table')}
      onPointerDown={() => playback.hurry()}
    >
      {banner}
      <DiceArea
        state={state}
        turn={isSwept ? NO_TURN : turn}
        choice={choosing && choice}
        entry={
          view.entersDice
            ? {
                faces: entered,
                next: draft.nextPlace,
                isAnyOrder: session.takesAnyOrder,
                onPick: (place) => draft.pick(place),
              }
            : undefined
        }
        preview={preview}
        settling={playback.settling.value}
        startsAfresh={draft.now.value.startsAfresh}
      >
        {isSwept && entered.length === 0 && <LastTurn session={session} onCorrect={onCorrect} />}
        {!isSwept &&
          view === latest &&
          entered.length === 0 &&
          (isGuessed ? <GuessNote session={session} /> : <LatestRoll view={view} turn={turn} />)}
        {view.waitsFor === 'computer' && isOpal(moverOf(state)) && solverProgress.value > 0 && (
          <Progress
            label={t(
              '{name} is working out the best play. It is done only once for these rules and dice.',
              moverOf(state),
            )}
          />
        )}
      </DiceArea>
      <div class="under-dice">
        {choosing && view === latest ? (
          <Combinations key={turn.rollId} state={latest.state} pending={choosing} choice={choice} />
        ) : (
          children
        )}
      </div>
    </section>
  );
}

/** Names a keep that was made unasked from real dice, and says why a higher one was not allowed. */
function LatestRoll({ view: { state, entersDice, undoes }, turn }: { view: TableView; turn: TurnView }): VNode | null {
  const { keep, roll, own, end } = turn;
  if (keep && !end && entersDice && undoes?.action.type === 'roll') {
    // Where every scoring die is kept, the roll is still on the felt.
    return <Recap dice={state.rules.keep === 'choose' ? roll : []} own={own} text={describeEvent(keep, state)} />;
  }
  const overshoot = keep ? keep.overshoot : overshootOf(state);
  return overshoot ? <Recap dice={[]} text={describeOvershoot(overshoot)} /> : null;
}

function LastTurn({ session, onCorrect }: Pick<FeltProps, 'session' | 'onCorrect'>): VNode | null {
  const { view, table, remark, you } = session;
  const { events, state } = view;
  const ends = turnsToRecap(view, table.seatsHere);
  const last = ends.at(-1);
  const isInTip = remark.value?.kind === 'tip' && remark.value.dice;
  if (!last || (isInTip && !onCorrect)) return null;
  const at = events.lastIndexOf(last);
  const dice = isInTip ? [] : lastRollBefore(events, at);
  const text = isInTip ? '' : joinSentences(ends.map((end) => describeEvent(end, state, you)));
  return (
    <Recap dice={dice} own={diceThrown(view, at)} text={text}>
      <NotAZilch view={view} end={last} onCorrect={onCorrect} />
    </Recap>
  );
}
