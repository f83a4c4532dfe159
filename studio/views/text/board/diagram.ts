// A picture of a board as lines of text.
import { HexGrid } from '../../../engine/board/grid';
import { hexKey, type Hex } from '../../../engine/board/hex';
import type { Art } from '../../../engine/board/snapshot';
import { isLarge, type TablePicture } from '../../table-view';
import { legendText, type LegendEntry } from '../legend';
import { plainText, Sheet, textOf, type Line, type Style } from '../sheet';
import { STRINGS } from '../strings';
import { middleKeeping, partPage, placeOf, wholePage, type Page } from './page';

export interface Diagram {
  page: Page;
  lines: Line[];
  /** How many marbles of each side are off the board. Empty in a game with none. */
  ejected: Line;
  legend: LegendEntry[];
}

const UNKNOWN: Art = { title: '?', glyph: '?', color: '#999999', body: 'chip' };
/** These sit on the baseline, and the page raises them to the middle of their cell. */
const LOW_GLYPHS = ['.', ','];
const LABEL: Style = { effects: 'label' };
/** Black would not show on black, and grey would pass for an empty cell. */
const SIDE_INKS = { black: '#7db4ff', white: '#fff3d6' };

const glyphOf = ({ glyph }: Art): string => [...glyph.trim()][0] ?? UNKNOWN.glyph;
const inkOf = ({ side, color }: Art): string => (side ? SIDE_INKS[side] : color);

/** Three characters: `[C]`, or with a label `K12` or `K-7`. */
function widePieceText(art: Art): string {
  const label = [...(art.label ?? '')].slice(0, 2);
  return label.length ? glyphOf(art) + (label.length < 2 ? '-' : '') + label.join('') : `[${glyphOf(art)}]`;
}

const entryOf = (art: Art, effects: string, glyph = glyphOf(art)): LegendEntry => ({
  glyph,
  title: art.title,
  style: { ink: inkOf(art), effects },
});

function pageOf({ scene, snapshot: { focus }, cursor }: TablePicture): Page {
  if (!isLarge(scene)) return wholePage(scene);
  const middle = focus ?? cursor ?? { q: scene.grid.width >> 1, r: scene.grid.height >> 1 };
  return partPage(scene, cursor ? middleKeeping(middle, cursor) : middle);
}

/** By `hexKey`. */
function effectsOf({ snapshot, hints, cursor, showsMarks }: TablePicture): Map<string, string> {
  const effects = new Map<string, string>();
  const add = (cell: Hex | undefined, effect: string): void => {
    if (cell) effects.set(hexKey(cell), `${effects.get(hexKey(cell)) ?? ''} ${effect}`);
  };
  if (showsMarks) {
    for (const { from, to } of snapshot.lastMove) [from, to].forEach((cell) => add(cell, 'last'));
    for (const cell of snapshot.threats) add(cell, 'threat');
  }
  for (const hint of hints) add(hint, hint.type === 'selected' ? 'inverse' : hint.type);
  add(cursor, 'cursor');
  return effects;
}

function ejectedOf({ scene, snapshot }: TablePicture): Line {
  const marbles = Object.entries(scene.art).filter(([, { body }]) => body === 'marble');
  const counts = marbles.flatMap(([key, art]) => [
    { text: '  ' },
    { text: glyphOf(art), style: { ink: inkOf(art), effects: 'piece', title: art.title } },
    { text: ` ${snapshot.gutter.filter((marble) => marble.art === key).length}`.padEnd(3) },
  ]);
  return counts.length ? [{ text: STRINGS.ejected }, ...counts] : [];
}

export function diagramOf(picture: TablePicture): Diagram {
  const { scene, snapshot, hints, washes = [] } = picture;
  const [page, grid, effects] = [pageOf(picture), new HexGrid(scene.grid), effectsOf(picture)];
  const byCell = <Placed extends Hex>(things: readonly Placed[]): Map<string, Placed> =>
    new Map(things.map((thing) => [hexKey(thing), thing]));
  const [pieces, hinted, washed] = [byCell(snapshot.pieces), byCell(hints), byCell(washes)];
  const isWide = page.cellWidth > 1;
  const pieceText = isWide ? widePieceText : glyphOf;
  const sheet = new Sheet(page.columns, page.rows);
  const [terrainsSeen, piecesSeen] = [new Set<Art>(), new Set<Art>()];

  if (picture.showsCoordinates)
    for (const { column, row, text } of page.labels) sheet.write(column, row, text, LABEL);
  for (const hex of page.cells) {
    const [key, cell] = [hexKey(hex), grid.cellAt(hex.q, hex.r)];
    const terrain = scene.art[scene.terrains[grid.terrainOf(cell)]] ?? UNKNOWN;
    const piece = pieces.has(key) ? (scene.art[pieces.get(key)!.art] ?? UNKNOWN) : undefined;
    const die = grid.dieOf(cell);
    terrainsSeen.add(terrain);
    if (piece) piecesSeen.add(piece);
    const wideTerrain = die ? `${glyphOf(terrain)}:${die}` : ` ${glyphOf(terrain)} `;
    const { column, row } = placeOf(page, hex);
    const { title, hint } = piece ?? terrain;
    const text = piece ? pieceText(piece) : isWide ? wideTerrain : glyphOf(terrain);
    sheet.write(column, row, text, {
      cell: key,
      ink: inkOf(piece ?? terrain),
      effects:
        (piece ? 'piece' : 'terrain') + (LOW_GLYPHS.includes(text) ? ' low' : '') + (effects.get(key) ?? ''),
      title: [`${grid.nameOf(cell)} ${title}`, hint, hinted.get(key)?.label].filter(Boolean).join('\n'),
      wash: washed.get(key)?.color,
    });
  }

  // In the ruleset's order, so that entries keep their places as pieces move.
  const arts = Object.values(scene.art);
  const legend = [
    ...arts.filter((art) => terrainsSeen.has(art)).map((art) => entryOf(art, 'terrain')),
    ...(isWide ? [{ glyph: ':1', title: STRINGS.die, style: { effects: 'terrain' } }] : []),
    ...arts
      .filter((art) => piecesSeen.has(art) || art.body === 'marble')
      .map((art) => entryOf(art, 'piece', pieceText(art))),
  ];
  return { page, lines: sheet.lines(), ejected: ejectedOf(picture), legend };
}

/** What the Copy button gives. */
export function diagramText(picture: TablePicture): string {
  const { lines, ejected, legend } = diagramOf(picture);
  const notes = [picture.snapshot.status, textOf(ejected).trimEnd(), legendText(legend)];
  return `${plainText(lines)}\n\n${notes.filter(Boolean).join('\n')}\n`;
}
