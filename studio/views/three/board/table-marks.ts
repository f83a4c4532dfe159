// All that a picture lays round its pieces. None of it recolours one.
import { hexKey, type Hex } from '../../../engine/board/hex';
import { paintDie } from '../../board/art';
import { INK, paintBadge, paintText, PAPER } from '../../board/lettering';
import { traceHexagon, traceLoop, type Pen } from '../../board/sheet';
import { fill, oval, stroke } from '../../canvas/pen';
import type { TablePicture } from '../../table-view';
import type { Figure } from './figures';
import { MOST_RISE } from './relief-geometry';
import type { Site } from './site';
import type { Sticker } from './stickers';
import { BODIES } from './token-geometry';
import { DIE_SIZE } from './tokens';

const GOLD = '#f2c230';
const GREEN = '#4a9463';
const RED = '#e05c4b';
const AMBER = '#ff9d2e';
const DARK = '#14110eb0';

/** Strokes the path over a keyline, so that it shows on any surface. */
function outlined(pen: Pen, color: string, width: number, keyline = DARK): void {
  stroke(pen, keyline, width + 3.5);
  stroke(pen, color, width);
}

const ring = (pen: Pen, color: string, width: number): void =>
  outlined(oval(pen, 0, 0, 43 + width / 2), color, width);

function dashedRing(pen: Pen, color: string, width: number, dashes: number, share: number): void {
  pen.beginPath();
  for (let dash = 0; dash < dashes; dash++) {
    const [from, to] = [dash - share / 2, dash + share / 2].map((at) => (2 * Math.PI * at) / dashes);
    pen.moveTo(47 * Math.cos(from), 47 * Math.sin(from));
    pen.arc(0, 0, 47, from, to);
  }
  outlined(pen, color, width);
}

function disc(pen: Pen, die: number): void {
  fill(oval(pen, 0, 0, die ? 36 : 25), GREEN);
  outlined(pen, PAPER, 4.5, '#14110e70');
  if (die) paintDie(pen, die, 0, 0, DIE_SIZE);
}

function hexagon(pen: Pen, width: number): Pen {
  pen.beginPath();
  traceHexagon(pen, 0, 0, width);
  return pen;
}

/** It points east. */
const ARROW = [
  [-24, -7],
  [4, -7],
  [4, -19],
  [30, 0],
  [4, 19],
  [4, 7],
  [-24, 7],
].map(([x, y]) => ({ x, y }));

const TEETH = Array.from({ length: 24 }, (_, at) => {
  const [angle, radius] = [(at * Math.PI) / 12, at % 2 ? 50 : 60];
  return { x: radius * Math.cos(angle), y: radius * Math.sin(angle) };
});

const PAINT = {
  selected: (pen) => ring(pen, GOLD, 9),
  push(pen) {
    // Its teeth tell it from the gold ring with no help from colour.
    pen.beginPath();
    traceLoop(pen, TEETH);
    pen.moveTo(43, 0);
    pen.arc(0, 0, 43, 0, 2 * Math.PI, true);
    stroke(pen, DARK, 3.5);
    fill(pen, RED);
  },
  move: (pen) => ring(pen, GREEN, 9),
  able: (pen) => dashedRing(pen, PAPER, 3, 4, 0.25),
  threat: (pen) => dashedRing(pen, AMBER, 6.5, 8, 0.5),
  arrived: (pen) => stroke(oval(pen, 0, 0, 46), '#fffaf0b0', 3.5),
  arrow(pen) {
    pen.beginPath();
    traceLoop(pen, ARROW);
    stroke(pen, DARK, 4);
    fill(pen, PAPER);
  },
  cursor: (pen) => outlined(hexagon(pen, 104), '#ffffff', 4.5, INK),
} satisfies Record<string, (pen: Pen) => void>;

/** The letter of each row before its first cell, and the number of each diagonal after its last. */
function coordinatesOf(site: Site): { cell: Hex; toward: Hex; text: string }[] {
  const [rows, diagonals] = [new Map<number, Hex>(), new Map<number, Hex>()];
  for (const cell of site.cells()) {
    if (!rows.has(cell.r)) rows.set(cell.r, cell);
    diagonals.set(cell.q, cell);
  }
  return [
    ...[...rows.values()].map((cell) => ({
      cell,
      toward: { q: cell.q - 1, r: cell.r },
      text: site.nameOf(cell).replace(/\d+/, ''),
    })),
    ...[...diagonals.values()].map((cell) => ({
      cell,
      toward: { q: cell.q, r: cell.r + 1 },
      text: `${cell.q + 1}`,
    })),
  ];
}

export function stickersOf(picture: TablePicture, site: Site, figures: readonly Figure[]): Sticker[] {
  const { snapshot, hints, cursor, washes = [] } = picture;
  const { pitch } = site.layout;
  const bodies = new Map(figures.flatMap(({ cell, art }) => (cell ? [[hexKey(cell), art.body]] : [])));
  const stickers: Sticker[] = [];

  /** It lies round the foot of a marble or a pawn, unless `isOnTop`, and on top of anything flat. */
  function put(
    cell: Hex,
    key: string,
    paint: Sticker['paint'],
    { angle, isOnTop }: { angle?: number; isOnTop?: boolean } = {},
  ): void {
    if (!site.shows(cell)) return;
    const body = bodies.get(hexKey(cell));
    const lift =
      body && (isOnTop || body === 'tile' || body === 'chip')
        ? BODIES[body].height * (body === 'marble' ? 2 : 1)
        : 0;
    const height = Math.max(MOST_RISE, site.floorOf(cell) + lift * pitch) + 0.4;
    stickers.push({ ...site.centreOf(cell), height, key, paint, angle });
  }

  for (const { color, label, ...cell } of washes) {
    if (color) put(cell, `wash ${color}`, (pen) => fill(hexagon(pen, 97), color), { angle: 0 });
    if (label) put(cell, `label ${label}`, (pen) => paintBadge(pen, label, 0, 0, 26), { isOnTop: true });
  }
  // Coordinates go on the trim, clear of the gutter's marbles, or on the frame where there is no gutter.
  const out = site.scene.cells === 'cups' ? 0.67 : 0.81 + 16 / pitch;
  if (picture.showsCoordinates)
    for (const { cell, toward, text } of coordinatesOf(site)) {
      const [from, to] = [cell, toward].map((each) => site.centreOf(each));
      const [x, y] = [from.x + out * (to.x - from.x), from.y + out * (to.y - from.y)];
      const paint = (pen: Pen): void =>
        paintText(pen, text, 0, 0, { size: 14 / (pitch / 100), ink: PAPER, keyline: INK, mostWidth: 90 });
      stickers.push({ x, y, height: MOST_RISE + 0.4, key: `text ${pitch} ${text}`, paint });
    }
  const hinted = new Set(hints.filter(({ type }) => type !== 'able').map(hexKey));
  const marked = new Set(hinted);
  function mark(cell: Hex, type: keyof typeof PAINT, angle?: number): void {
    if (!marked.has(hexKey(cell))) put(cell, type, PAINT[type], { angle });
    marked.add(hexKey(cell));
  }
  if (picture.showsMarks) {
    for (const cell of snapshot.threats) mark(cell, 'threat');
    for (const { to } of snapshot.lastMove) mark(to, 'arrived');
    for (const { from, to } of snapshot.lastMove) {
      if (!from || bodies.has(hexKey(from))) continue;
      const [start, end] = [from, to].map((cell) => site.centreOf(cell));
      mark(from, 'arrow', Math.atan2(end.y - start.y, end.x - start.x));
    }
  }
  for (const hint of hints) {
    const die = site.shows(hint) && site.scene.cells === 'tiles' ? site.dieOf(hint) : 0;
    if (hint.type === 'able') mark(hint, 'able', Math.PI / 4);
    else if (hint.type === 'move' && !bodies.has(hexKey(hint)))
      put(hint, `disc ${die}`, (pen) => disc(pen, die));
    else put(hint, hint.type, PAINT[hint.type]);
    const price = Object.values(hint.cost ?? {}).reduce((sum, amount) => sum + amount, 0);
    if (price > 0)
      put(hint, `price ${price}`, (pen) => paintBadge(pen, `−${price}`, 0, 33, 19), { isOnTop: true });
  }
  if (cursor) put(cursor, 'cursor', PAINT.cursor, { angle: 0 });
  return stickers;
}
