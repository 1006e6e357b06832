import { PRESETS, type PresetName } from '@zilch-dice/engine';
import { readDice } from '@zilch-dice/engine/rules';
import { defaultName, rulesTitle, summarisePreset, t, tAs } from '@zilch-dice/engine/wording';
import type { VNode } from 'preact';
import { gameOfLanguage } from '../../data/game-of-language.js';
import { startSetUp } from '../../data/start-game.js';
import { lastPlayed, readyGame, type SetUp, typedOwnName } from '../../data/storage/set-ups.js';
import { opponents } from '../../forms/opponents.js';
import { replace } from '../../platform/router.js';
import { ActionButton } from '../../ui/action-button.js';
import { ErrorLine } from '../../ui/error-line.js';
import { Page } from '../../ui/page.js';
import { useDraft } from '../../ui/use-draft.js';
import { useTask } from '../../ui/use-task.js';
import './set-up.css';

interface ReadyGame {
  readonly preset: PresetName;
  readonly title: string;
  readonly detail: string;
  /** Both sides have these. */
  readonly dice?: string;
}

/** The first has the default rules, which the help and the card show until another has been played. */
function readyGames(): ReadyGame[] {
  const own = gameOfLanguage();
  return [
    ...(own ? [{ preset: own, title: rulesTitle(PRESETS[own]), detail: summarisePreset(own) }] : []),
    { preset: 'zilch', title: 'Zilch', detail: t('The classic rules, for as many rounds as you like') },
    {
      preset: 'kingdom-come',
      title: t('Quick race'),
      detail: t("Kingdom Come's scoring: five minutes to {target, number}", { target: 4000 }),
    },
    {
      preset: 'farkle',
      title: 'Farkle',
      detail: t("The boxed game's scoring, to {target, number}", { target: 10_000 }),
    },
    {
      preset: 'kingdom-come',
      title: t('Loaded dice'),
      detail: t('The quick race, and both of you cheat'),
      dice: 'weighted,devils-head,2xloaded',
    },
  ];
}

export function ReadyGamesScreen(): VNode {
  const [kind, setKind] = useDraft(
    'opponent',
    () => lastPlayed().seats.find((seat) => seat.kind !== 'human')?.kind ?? 'standard',
  );
  const task = useTask();
  const start = ({ preset, dice: set }: ReadyGame): void =>
    task.run(async () => {
      const dice = set === undefined ? undefined : readDice(set);
      const setUp: SetUp = {
        seats: [
          { kind: 'human', name: typedOwnName(), dice },
          { kind, name: '', dice },
        ],
        rules: PRESETS[preset],
        realDice: false,
      };
      const key = await startSetUp(setUp);
      readyGame.value = setUp;
      replace(`game/${key}`);
    });
  return (
    <Page title={tAs('a button: begin a game', 'Play')}>
      <div class="ready-games">
        <fieldset class="stack" aria-label={t('Opponent')}>
          <h2>{t('Choose an opponent')}</h2>
          <div class="segments opponents">
            {opponents().map((opponent) => (
              <label key={opponent.kind}>
                <input
                  type="radio"
                  name="opponent"
                  checked={opponent.kind === kind}
                  onChange={() => setKind(opponent.kind)}
                />
                <b>{defaultName(opponent.kind, 0)}</b> <small>{opponent.level}</small>
              </label>
            ))}
          </div>
          <small aria-live="polite">{opponents().find((opponent) => opponent.kind === kind)?.style}</small>
        </fieldset>
        <section class="stack">
          <h2>{t('Start a game')}</h2>
          {readyGames().map((game, index) => (
            <div key={game.title} class="ready-game">
              <ActionButton
                title={game.title}
                detail={game.detail}
                tone={index === 0 ? 'go' : 'safe'}
                shortcut={String(index + 1)}
                onPress={() => start(game)}
              />
              <a class="button" href={`#/help/${game.preset}`} aria-label={t('Rules of {game}', { game: game.title })}>
                {t('Rules')}
              </a>
            </div>
          ))}
          <ErrorLine text={task.error} />
        </section>
      </div>
      <a class="button" href="#/new">
        {t('Set up a table: more players, any rules')}
      </a>
    </Page>
  );
}
