// What a map of rectangles cannot hold of one level. Each note is there only if the level has that thing.
import type { LaidBlock, LevelDocument, LevelLayout, Size } from 'playproof/plugin';
import { isWritten, type LevelMap } from './level-map';
import type { Property } from './properties';

type Note = string | false | undefined;

const MOST_NAMED = 6;

/** The first few, and how many more. */
export function named(names: readonly string[]): string {
  const all = [...new Set(names)];
  const shown =
    all.length > MOST_NAMED ? [...all.slice(0, MOST_NAMED), `${all.length - MOST_NAMED} more`] : all;
  return shown.length > 1 ? `${shown.slice(0, -1).join(', ')} and ${shown.at(-1)}` : shown[0];
}

/** Such as "2 blocks (/steps/1 and /extras/0)". */
export const blocksNamed = (blocks: readonly { pointer: string }[]): string =>
  `${blocks.length} block${blocks.length > 1 ? 's' : ''} (${named(blocks.map(({ pointer }) => pointer))})`;

const sized = ({ w, h }: Size): string => `${w} × ${h}`;

const DEEDS: Record<string, string> = {
  resize: 'choose the size of the window',
  drag: 'resize the window in mid-run',
  scheme: 'switch between light and dark',
  turn: 'turn gravity',
  'turn-standing': 'turn gravity while standing',
  panes: 'move a second window and cross into it',
};

function windowNotes({ levers = [], reference, scroll }: LevelDocument, layout: LevelLayout): Note[] {
  const { window, blocks } = layout;
  const resizes = levers.includes('resize') || levers.includes('drag');
  const isReference = window.w === reference.w && window.h === reference.h;
  const anchored = blocks
    .filter(isWritten)
    .filter(({ anchor }) => anchor.ax || anchor.ay || anchor.aw || anchor.ah);
  const absent = blocks.filter(({ present }) => !present);
  const empty = blocks.filter((block) => block.present && !isWritten(block));
  const isOutside = ({ x, y, w, h }: LaidBlock): boolean =>
    x >= window.w || y >= window.h || x + w <= 0 || y + h <= 0;
  const outside = blocks.filter(isWritten).filter(isOutside);
  return [
    (resizes || !isReference) &&
      anchored.length > 0 &&
      `Anchors: every block is fixed where it is at ${sized(window)}. In Playproof, ${anchored.length} of ${blocks.filter(isWritten).length} move or stretch with the window.`,
    resizes
      ? `Size: the level may need another window than ${sized(window)} to be won.`
      : !isReference &&
        `Size: the level is played and proved at ${sized(reference)}, and may not be winnable at ${sized(window)}.`,
    absent.length > 0 && `Absent at ${sized(window)}, and so left out: ${blocksNamed(absent)}.`,
    empty.length > 0 && `With no area at ${sized(window)}, and so left out: ${blocksNamed(empty)}.`,
    outside.length > 0 && `Outside the map at ${sized(window)}, but written: ${blocksNamed(outside)}.`,
    layout.panes &&
      'Panes: the map is all that two windows may show. Their rectangles are in "panes", and a block with "pane" travels with the second.',
    scroll && `Scrolling: the map is the whole world. The player sees ${sized(scroll)} of it at a time.`,
  ];
}

function playNotes({ levers = [], floor }: LevelDocument, layout: LevelLayout): Note[] {
  const blocks = layout.blocks.filter(isWritten);
  const keys = blocks.flatMap(({ mechanics }) => Object.keys(mechanics));
  const schemed = blocks.filter(({ mechanics }) => 'scheme' in mechanics);
  const turned = blocks.filter(({ facing }) => facing !== 0);
  return [
    levers.length > 0 &&
      `Levers: the player may ${named(levers.map((lever) => DEEDS[lever] ?? `use ${lever}`))}. The map only lists them, in "levers".`,
    keys.length > 0 &&
      `Mechanics: the map holds the parameters of ${named(keys)}, and your game has to give the behaviour. Blocks are at rest.`,
    schemed.length > 0 &&
      `Light and dark: both are in the map at once. "scheme" says which one has ${blocksNamed(schemed)}.`,
    turned.length > 0 &&
      `Quarter turns: gravity points another way for ${blocksNamed(turned)}. "facing" says where: 1 left, 2 up, 3 right.`,
    `Edges: the map's four sides are not written as objects. In Playproof they stop the player${floor === 'deadly' ? ', and the one underfoot kills' : ''}.`,
  ];
}

/** Those that become objects or properties, or that another note speaks of. */
const HELD_KEYS = new Set(
  [
    '$schema kind version id name brief author license remixedFrom tier theme reference scroll window startScheme',
    'floor levers panes physics designedFor start steps segments goalOn goal extras witness',
  ].flatMap((line) => line.split(' ')),
);

function documentNotes(level: LevelDocument): Note[] {
  const others = Object.keys(level).filter((key) => !HELD_KEYS.has(key));
  return [
    level.theme !== undefined &&
      `Theme: only the name of "${level.theme}" is kept. The pbr exporter gives its textures.`,
    level.witness && 'Witness: the stored winning run is left out.',
    level.window && `Opening size: the level opens at ${sized(level.window)}, which is left out.`,
    others.length > 0 && `Left out: the level's ${named(others.map((key) => `"${key}"`))}.`,
  ];
}

/** For the properties that a format has no type for. */
export function jsonNote({ objects }: LevelMap, isJson: (property: Property) => boolean): Note {
  const names = objects.flatMap(({ properties }) => properties.filter(isJson).map(({ name }) => name));
  return names.length > 0 && `Lists: written as JSON text in ${named(names)}.`;
}

/** `own` are the notes of one format. */
export const notesOn = (level: LevelDocument, layout: LevelLayout, own: readonly Note[]): string[] =>
  [...windowNotes(level, layout), ...playNotes(level, layout), ...own, ...documentNotes(level)].filter(
    (note) => typeof note === 'string',
  );

export const notesProperty = (notes: readonly string[]): Property => ({
  name: 'notes',
  type: 'text',
  value: notes.join('\n'),
});
