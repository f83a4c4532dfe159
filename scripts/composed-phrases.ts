// Sentences that are put together as the code runs, so that no schema or info lists them.
// `#` stands for a value, and `@` for a name that is a phrase itself.
import type { PluginAddress } from '../studio/engine/plugin/module';
import { assurances, setbacks } from '../studio/hosts/browser/published/words';
import { VALUE, VALUE_MARK } from '../studio/languages/phrases';

const PLUGIN = { name: 'any', url: 'https://example.com/' } as PluginAddress;

const within = (noun: string, ...goals: string[]): string[] =>
  goals.flatMap((goal) => [`${goal} within # ${noun}`, `${goal} within # ${noun}s`]);

export const PLAY_SENTENCES = [
  ...['Black', 'White', '@ to move', '@ wins, with # ejected.', '@ has no move: a draw.'],
  ...within('move', '@ wins', '@ ejects a marble', '@ ejects # marbles'),

  ...['Workers', 'Silver', 'Sold', '# worker', '# workers', '# silver', 'Goods'],
  ...['Hire # workers', 'End turn', 'Buy from a depot'],
  ...["@'s dice", '@ holds', 'Store, # of #', 'Black depot, # silver'],
  ...['to move', 'has a free action', 'may buy, or end the turn'].map(
    (task) => `Phase #, round #: @ ${task}`,
  ),
  ...['dice', "@'s dice", 'to depot #', 'new depot #', 'new black depot'].map((what) => `Round #: ${what}`),
  ...['@ finishes with # points.', '@ wins with # points.'],
  '@ wins with # points, and more empty cells.',
  '@ wins with # points, and the later place in turn order.',
  ...within('turn', '@ scores # points'),

  ...['Steps', '# of # sheep gathered', 'Out for a walk', 'The flock is gathered, in # steps.'],
  ...within('move', 'The shepherd gathers a sheep', 'The shepherd gathers # sheep'),
  ...['Wait', 'The world ends there.'],

  ...[
    'Take nothing',
    'Sell nothing',
    'Place nothing',
    'Load nothing',
    'End the turn',
    'Where does the ship load?',
  ],
  'Which goods does the granary sell?',
  'Which building does the sawmill take?',
  'Which ship or animals does the fair take?',
  'Which stored tile does the guildhall place, and where?',

  ...['The game is over.', 'The puzzle is solved.', 'The puzzle is failed.', "It is the computer's turn."],
  ...['There is no move to take back.', 'This is a replay: explore a variation to move from here.'],

  'The link is incomplete: it was cut short.',
  'The link is incomplete: it was cut short by # character.',
  'The link is incomplete: it was cut short by # characters.',
  'The link was altered or damaged: its checksum does not match.',
  'The link was altered or damaged: it does not start as a Playproof link does.',
  'The link was altered or damaged: it has characters that no link holds.',
  'Copy the whole link again, or ask for it to be sent again.',
  'Open it with a newer Playproof.',

  ...assurances,
  ...[
    setbacks.unreachable(PLUGIN),
    setbacks.refused(PLUGIN, 404),
    setbacks.insecure(PLUGIN),
    setbacks.moved(PLUGIN),
    setbacks.tooLarge(PLUGIN),
    setbacks.wrongHash(PLUGIN),
    setbacks.wrongName(PLUGIN, 'other'),
  ].flatMap(({ title, cause, fix }) => [title, cause.replace(VALUE, VALUE_MARK), fix]),
  setbacks.broken('').title,
];

export const AUDIT_SENTENCES = [
  'No run was found at #×#, as it opens, without a lever.',
  'It has no lever, and is finished at #×#, as it opens.',
  'No lever is ever needed: it can be finished at #×#, as it opens.',
  'It has no lever, and no mechanic that a run could do without.',
  'Nothing in it moves, so reduced motion changes nothing.',
  'It can be finished with every motion at half speed.',
  'No run was found with every motion at half speed, as reduced motion would have it.',
  'On a phone it plays at a scale of #.',
  'On a phone it plays at a scale of #: it is # px wide.',
  'On a phone it plays at a scale of #: no run was found in a window under # px wide.',
  'On a phone it plays at a scale of #: the narrowest run found takes the window to # px wide.',
  'It cannot be resized, so it is always played at #×#.',
  'It can be finished at all # sizes tried.',
  'It can be finished at # of the # sizes tried. At the others, no run was found.',
  'No run was found that keeps to one of the # sizes tried.',
  'No run was found that keeps to one of the # sizes tried: the winning run drags the window.',
  'It can be finished with no jump to time.',
  'No run was found that skips a step within reach.',
  '# step can be skipped.',
  '# steps can be skipped, though perhaps not all in one run.',
  'No trap was found: every mistake tried ends the run or leads back to its path.',
  'No trap was found in the # places that mistakes lead to.',
  'No way to finish was found from # of the # places that mistakes lead to.',
];
