import { PRESETS, type PresetName, type Rules } from '@zilch-dice/engine';
import { readDice } from '@zilch-dice/engine/rules';
import { rulesTitle, summarisePreset, t, tAs } from '@zilch-dice/engine/wording';
import type { VNode } from 'preact';
import { gameOfLanguage } from '../../data/game-of-language.js';
import { startSetUp } from '../../data/start-game.js';
import { outingsOf, ownRecord, recordedGames, recordsHere } from '../../data/storage/recorded-games.js';
import { ownRuleSets, sourceOfRuleSet } from '../../data/storage/rule-sets.js';
import {
  changeSetUp,
  lastPlayed,
  readyGame,
  type SeatChoice,
  type SetUp,
  setUpFor,
} from '../../data/storage/set-ups.js';
import { replace } from '../../platform/router.js';
import { ActionButton } from '../../ui/action-button.js';
import { ErrorLine } from '../../ui/error-line.js';
import { Page } from '../../ui/page.js';
import { useAsync } from '../../ui/use-async.js';
import { useDraft } from '../../ui/use-draft.js';
import { useTask } from '../../ui/use-task.js';
import { OpponentPicker } from './opponent-picker.js';
import './set-up.css';

interface ReadyGame {
  readonly rules: Rules;
  /** What the help knows the rules by. */
  readonly source: string;
  readonly title: string;
  readonly detail: string;
  /** Both sides have these. */
  readonly dice?: string;
}

const ofPreset = (preset: PresetName): Pick<ReadyGame, 'rules' | 'source'> => ({
  rules: PRESETS[preset],
  source: preset,
});

function ofHouseRules(rules: Rules): ReadyGame {
  return { rules, source: sourceOfRuleSet(rules), title: rules.name, detail: t('House rules') };
}

/** House rules lead. Then come the default rules, which the help and the card show until others have been played. */
function readyGames(): ReadyGame[] {
  const own = gameOfLanguage();
  return [
    ...ownRuleSets().map(ofHouseRules),
    ...(own ? [{ ...ofPreset(own), title: rulesTitle(PRESETS[own]), detail: summarisePreset(own) }] : []),
    { ...ofPreset('zilch'), title: 'Zilch', detail: t('The classic rules, for as many rounds as you like') },
    {
      ...ofPreset('kingdom-come'),
      title: t('Quick race'),
      detail: t("Kingdom Come's scoring: five minutes to {target, number}", { target: 4000 }),
    },
    {
      ...ofPreset('farkle'),
      title: 'Farkle',
      detail: t("The boxed game's scoring, to {target, number}", { target: 10_000 }),
    },
    {
      ...ofPreset('kingdom-come'),
      title: t('Loaded dice'),
      detail: t('The quick race, and both of you cheat'),
      dice: 'weighted,devils-head,2xloaded',
    },
  ];
}

/** The chosen opponent takes the first computer's seat. A table of people alone is left as it is. */
function seatOpponent(kind: SeatChoice['kind']): void {
  const { seats } = setUpFor('play');
  const at = seats.findIndex((seat) => seat.kind !== 'human');
  if (at >= 0 && !seats.some((seat) => seat.kind === kind))
    changeSetUp('play', { seats: seats.with(at, { ...seats[at], kind, name: '' }) });
}

export function ReadyGamesScreen(): VNode | null {
  const [chosen, setChosen] = useDraft<SeatChoice['kind'] | null>('opponent', () => null);
  const kind = chosen ?? lastPlayed().seats.find((seat) => seat.kind !== 'human')?.kind ?? 'standard';
  const task = useTask();
  const outings = useAsync(async () => outingsOf(ownRecord(recordsHere(await recordedGames()))), [])?.value;
  const start = ({ rules, dice: set }: ReadyGame): void =>
    task.run(async () => {
      const dice = set === undefined ? undefined : readDice(set);
      const setUp: SetUp = {
        seats: [
          { kind: 'human', name: '', dice },
          { kind, name: '', dice },
        ],
        rules,
        realDice: false,
      };
      const key = await startSetUp(setUp);
      readyGame.value = setUp;
      replace(`game/${key}`);
    });
  // Nothing is shown until the scores are known, so that no button moves under a thumb.
  if (!outings) return null;
  return (
    <Page title={tAs('a button: begin a game', 'Play')}>
      <div class="ready-games">
        <OpponentPicker kind={kind} outings={outings} onChoose={setChosen} />
        <section class="stack">
          <h2>{t('Start a game')}</h2>
          {readyGames().map((game, index) => (
            <div key={`${game.source} ${game.title}`} class="ready-game">
              <ActionButton
                title={game.title}
                detail={game.detail}
                tone={index === 0 ? 'go' : 'safe'}
                shortcut={index < 9 ? String(index + 1) : undefined}
                onPress={() => start(game)}
              />
              <a class="button" href={`#/help/${game.source}`} aria-label={t('Rules of {game}', { game: game.title })}>
                {t('Rules')}
              </a>
            </div>
          ))}
          <ErrorLine text={task.error} />
        </section>
      </div>
      {/* biome-ignore lint/a11y/useValidAnchor: It leads to another screen, and takes the choice along. */}
      <a class="button" href="#/new" onClick={() => chosen && seatOpponent(chosen)}>
        {t('Set up a table: more players, any rules')}
      </a>
    </Page>
  );
}
