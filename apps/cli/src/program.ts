import { Command, Option } from 'commander';
import manifest from '../package.json' with { type: 'json' };
import { configureOutput, warn } from './terminal/output.js';

/** A command's module. It is loaded only when the command runs. */
type Loader = () => Promise<{ run(options: never, words: string[]): Promise<void> }>;

/** For a command that is sure to ask the solver, whose thread can then start up beside it. */
function withSolver(load: Loader): Loader {
  return async () => {
    (await import('./solver/solver.js')).connect();
    return load();
  };
}

const PLAYERS =
  'seats as KIND or KIND:NAME, between commas; the kinds are human, standard, timid, aggressive, points, optimal, or a module such as ./mine.mjs';
const COMPUTERS = 'seats as KIND or KIND:NAME, between commas; the kinds are standard, timid, aggressive, optimal';

const COACH = 'advise the first person, or this player, after each roll; Enter accepts the advice';

function define(command: Command, load: Loader, examples: readonly string[]): Command {
  return command.addHelpText('after', ['\nExamples:', ...examples].join('\n  ')).action(async () => {
    const options = command.optsWithGlobals();
    configureOutput(options);
    await (await load()).run(options as never, command.args);
  });
}

function withRuleOptions(command: Command): Command {
  return command
    .option('--rules <name|file>', 'a preset or a rules file (default: zilch)')
    .addOption(new Option('--rounds <n>', 'end after this many rounds').conflicts('target'))
    .option('--target <points>', 'end at this total');
}

function withDice(command: Command, whose = "a seat's own dice, once for each seat in order"): Command {
  const collect = (set: string, sets: readonly string[] = []): string[] => [...sets, set];
  return command.option('--dice <set>', `${whose}, such as "weighted,2xpie"; see zilch dice`, collect);
}

export function createProgram(): Command {
  const program = new Command('zilch')
    .description('Zilch and Dice War. With no command, a menu.')
    .version(manifest.version)
    .option('--seed <text>', 'the same seed and answers give the same game')
    .option('--fast', 'no pauses')
    .option('--json', 'print JSON only, one value a line; questions go to standard error')
    .helpCommand(true)
    .allowExcessArguments()
    .configureHelp({ showGlobalOptions: true })
    .configureOutput({ outputError: (text) => warn(text.replace(/^error:/, 'zilch:')) })
    .exitOverride();
  const command = (usage: string, description: string): Command =>
    program.command(usage).description(description).allowExcessArguments(false);

  define(program, () => import('./commands/menu.js'), [
    'zilch play --players "human:Ann,stan"',
    'zilch play --rules farkle --players "human,opal"',
    'zilch war --rounds 10 --dice "d6,loaded:d6"',
    'zilch score 2 2 2 3 3 1',
  ]);
  define(withDice(withRuleOptions(command('play', 'play Zilch'))), () => import('./commands/play.js'), [
    'zilch play --players "human:Ann,standard,timid:Bo" --rounds 10',
    'zilch play --real-dice --rules farkle --players "human:Ann,human:Bo"',
    'zilch play --real-dice --coach --rules kingdom-come --dice "weighted,2xpie"',
  ])
    .option('--players <list>', PLAYERS)
    .option('--real-dice', 'people roll their own dice, and enter them')
    .option('--coach [player]', COACH)
    .option('--roll-off', 'seat the players by one die each, highest first')
    .option('--save <file>', 'keep the game in this file, not in the state folder');
  define(
    command('resume [file]', 'go on with a saved game (default: the latest unfinished one)'),
    () => import('./commands/resume.js'),
    ['zilch resume', 'zilch resume sunday.json'],
  ).option('--coach [player]', COACH);
  define(command('war', 'play Dice War'), () => import('./commands/war.js'), [
    'zilch war',
    'zilch war --rounds 10 --dice "d6,loaded:d20"',
  ])
    .option('--rounds <n>', 'the number of rounds, from 1 to 10,000')
    .option('--dice <two>', "the players' dice, such as d6,loaded:d20");
  define(
    withRuleOptions(command('score [dice...]', 'score a roll, or each line of standard input')),
    () => import('./commands/score.js'),
    ['zilch score 1 1 5', 'zilch score 111122 --rules playr'],
  );
  define(
    withRuleOptions(command('rules [name|file]', 'show rules, or list the presets')),
    () => import('./commands/rules.js'),
    ['zilch rules farkle', 'zilch rules farkle --json > ours.json'],
  );
  define(
    withDice(withRuleOptions(command('advise [dice...]', 'rank every move after a roll'))),
    withSolver(() => import('./commands/advise.js')),
    [
      'zilch advise 1 5 2 3 3 6 --rules farkle --scores "4500,6000"',
      'zilch advise 125 --turn 300 --scores 1000',
      'zilch advise 153 --rules kingdom-come --dice "weighted,2xpie" --left "1,3,6" --turn 300',
    ],
  )
    .option('--turn <points>', "the turn's points before this roll", '0')
    .option('--scores <list>', 'the totals in seat order; one that is not 0 has melded', '0,0')
    .option('--left <list>', "which of the mover's own dice were rolled, from 1, in the order of the faces")
    .option('--triple <dice>', 'where dice add to a triple: the dice that are open, such as 666')
    .option('--zilches <list>', "each seat's run of zilches")
    .option('--offer <dice>', 'in place of a roll: the dice left by a bank of --turn, which may be taken over')
    .option('--seat <n>', 'whose turn it is, from 1', '1')
    .option('--round <n>', 'the round, from 1', '1')
    .option('--exact', 'wait for the exact answer, even where that takes minutes');
  define(
    withDice(withRuleOptions(command('solve', "print the bank-or-roll card, and the first player's chance"))),
    withSolver(() => import('./commands/solve.js')),
    ['zilch solve', 'zilch solve --rules kingdom-come', 'zilch solve --rules kingdom-come --dice "6xloaded"'],
  );
  const dice = define(
    command('dice', 'list the dice that a seat may bring, or find the best set'),
    () => import('./commands/dice.js'),
    ['zilch dice', 'zilch dice best --own "weighted,3xpie,odd" --rules kingdom-come'],
  );
  define(
    withRuleOptions(dice.command('best').description('rank the sets that your dice make')),
    () => import('./commands/best-dice.js'),
    [
      'zilch dice best --own all --rules kingdom-come',
      'zilch dice best --own "weighted,3xpie,odd" --rules kingdom-come --target 2000 --against "2xeven"',
    ],
  )
    .requiredOption('--own <set>', 'the dice that you own, or all for one of each; ordinary ones are free')
    .option('--against <set>', "also give the best set's chance to win against these dice");
  define(
    command('review [file]', 'tell luck from skill in a saved game (default: the latest)'),
    () => import('./commands/review.js'),
    ['zilch review', 'zilch review sunday.json'],
  );
  define(
    withDice(withRuleOptions(command('simulate', 'play many games between computers'))),
    () => import('./commands/simulate.js'),
    ['zilch simulate --players "opal,stan" --games 100000 --seed 1'],
  )
    .option('--players <list>', COMPUTERS, 'standard,timid')
    .option('--games <n>', 'the number of games', '10,000');
  define(
    command('daily', "play the day's game, which has the same dice for everyone"),
    () => import('./commands/daily.js'),
    ['zilch daily', 'zilch daily --date 2026-01-31'],
  ).option('--date <YYYY-MM-DD>', "play an earlier day's");
  define(
    withDice(
      withRuleOptions(command('practice', 'find the best move: first in your own mistakes, then in fresh positions')),
      "your dice in fresh positions, and again for the rival's",
    ),
    () => import('./commands/practice.js'),
    ['zilch practice', 'zilch practice --rules farkle --name Bo'],
  ).option('--name <name>', 'whose mistakes to ask');
  define(command('stats', "show the standings, and each person's record"), () => import('./commands/stats.js'), [
    'zilch stats',
    'zilch stats --from 2026-01-01 --to 2026-12-31',
  ])
    .option('--from <date>', 'only games begun on this day or later, as YYYY-MM-DD')
    .option('--to <date>', 'only games begun on this day or earlier');
  define(command('club <link>', "show a club's standings, for this season"), () => import('./commands/club.js'), [
    'zilch club "https://zilch.example.org/#/club/ID"',
    'zilch club "https://zilch.example.org/#/club/ID" --from 2026-01-01 --csv > standings.csv',
  ])
    .option('--from <date>', 'instead, the games begun on this day or later, as YYYY-MM-DD')
    .option('--to <date>', 'instead, the games begun on this day or earlier')
    .option('--csv', 'print them for a spreadsheet');
  define(
    withDice(
      withRuleOptions(command('host <server>', 'open an online table, and print its link')),
      'allow own dice, and bring these',
    ),
    () => import('./commands/host.js'),
    ['zilch host http://127.0.0.1:4173 --name Ann --rules farkle'],
  )
    .option('--name <name>', 'your name at the table')
    .option('--own-dice', 'allow own dice, which each player picks in the lobby')
    .option('--pace <live|relaxed>', 'playing now, or a move when you can', 'live');
  define(
    withDice(
      command('join <link>', 'take a seat at an online table, or go back to it'),
      'your own dice, where the host allows them',
    ),
    () => import('./commands/join.js'),
    ['zilch join "LINK" --name Bo'],
  )
    .option('--name <name>', 'your name at the table')
    .addOption(new Option('--watch', 'take no seat').conflicts('dice'));
  define(
    command('tables [server]', 'list your online tables, your moves first, and go to one'),
    () => import('./commands/tables.js'),
    ['zilch tables'],
  );
  define(
    command('link [server|link] [code...]', 'be one person online, here and on another device'),
    () => import('./commands/link.js'),
    ['zilch link https://zilch.example.org', 'zilch link https://zilch.example.org ABCDE-FGHJK', 'zilch link "LINK"'],
  )
    .addOption(new Option('--recovery', 'print a link to keep, which does not expire').conflicts('forgetOthers'))
    .option('--forget-others', 'sign out every other device');
  return program;
}
