// A picture of a level as lines of text.
import { PLAYER, TICKS_PER_SECOND } from '../../../engine/level/physics';
import type { Scene, SceneBlock } from '../../../engine/level/snapshot';
import { overlaps, type Rect } from '../../../engine/maths/geometry';
import { areaOf, isZone } from '../../canvas/hit-test';
import type { Picture } from '../../level-view';
import { UNDRESSED, type Palette } from '../../palette';
import { grown, sightOf } from '../../sight';
import { legendText, type LegendEntry } from '../legend';
import { plainText, Sheet, type Line, type Style } from '../sheet';
import { STRINGS } from '../strings';
import { FIGURE_ROWS, figureOf } from './figure';
import { Lattice } from './lattice';
import { materialsOf, type Lighting, type TextMaterial } from './materials';

export interface LevelDiagram {
  lattice: Lattice;
  /** The part of `lines` that is in sight, in characters with their fractions. */
  part: Rect;
  lines: Line[];
  /** Of the whole level, so that it holds still in play. */
  legend: LegendEntry[];
  /** The share of the height, from the top, in which there is nothing to hide. */
  clearShare: number;
}

interface Drawing extends Picture {
  sheet: Sheet;
  lattice: Lattice;
  palette: Palette;
}

const AWAY: LegendEntry = { glyph: '-', title: STRINGS.away, style: { effects: 'away' } };
/** A zone has a glyph in one of so many columns, or it would hide what is in it. */
const ZONE_SPACING = 6;
/** From this strain on, a block is shown as about to go. */
const STRAINED = 0.35;
/** Of a character: less than this is an error of rounding. */
const HAIR = 1e-6;

const knownMaterials = new WeakMap<Scene, { key: string; materials: (TextMaterial | undefined)[] }>();

function materialsIn({ scene, snapshot, lattice, palette }: Drawing): (TextMaterial | undefined)[] {
  const lighting: Lighting = { scheme: snapshot.scheme, quarter: lattice.quarter, plain: palette.solid.top };
  const key = Object.values(lighting).join();
  if (knownMaterials.get(scene)?.key !== key)
    knownMaterials.set(scene, { key, materials: materialsOf(scene.blocks, snapshot.blocks, lighting) });
  return knownMaterials.get(scene)!.materials;
}

/** `glyphAt` counts from the box's corner, and gives nothing for a gap. */
function fill(sheet: Sheet, box: Rect, style: Style, glyphAt: (x: number, y: number) => string): void {
  for (let y = Math.max(box.y, sheet.top); y < Math.min(box.y + box.h, sheet.top + sheet.height); y++)
    for (let x = Math.max(box.x, sheet.left); x < Math.min(box.x + box.w, sheet.left + sheet.width); x++) {
      const glyph = glyphAt(x - box.x, y - box.y);
      if (glyph) sheet.put(x, y, glyph, style);
    }
}

/** A large block that streams is one to move about in. Any other may be a hazard, and is drawn full. */
const isStream = (block: SceneBlock, { flow }: TextMaterial): boolean => !!flow && isZone(block);

function goalEntry({ snapshot: { wanted }, palette }: Drawing): LegendEntry {
  return wanted
    ? { glyph: 'g', title: STRINGS.shutGoal(wanted), style: { ink: palette.goal.shut, effects: 'solid' } }
    : { glyph: 'G', title: STRINGS.goal, style: { ink: palette.goal.open, effects: 'solid thing' } };
}

/** A door. */
function goalGlyph({ w, h }: Rect, x: number, y: number, letter: string): string {
  if (w < 3 || h < 2) return letter;
  const isSide = x === 0 || x === w - 1;
  return y === 0 ? (isSide ? '+' : '-') : isSide ? '|' : letter;
}

function zoneGlyph(
  { snapshot, lattice }: Drawing,
  { glyph, flow }: TextMaterial,
  x: number,
  y: number,
): string {
  const seconds = snapshot.tick / TICKS_PER_SECOND;
  // At a third of its speed, or whole characters would flicker.
  const gone = (speed = 0, side: number): number => Math.floor((seconds * speed) / side / 3);
  const along = x - gone(flow?.x, lattice.cell.w) + (y - gone(flow?.y, lattice.cell.h)) * (ZONE_SPACING / 2);
  return along % ZONE_SPACING === 0 ? glyph : '';
}

/** In the middle of a checkpoint's zone. Its cloth is there once it is taken. */
function drawFlag(sheet: Sheet, box: Rect, { glyph, style }: TextMaterial, isTaken: boolean): void {
  const pole = { ...box, x: box.x + Math.floor(box.w / 2) - 1, w: 4 };
  const top = isTaken ? `|${glyph}${glyph}>` : `|${glyph}`;
  fill(sheet, pole, { ink: style.ink }, (x, y) => (y === 0 ? top : '|').charAt(x));
}

function drawBlock(drawing: Drawing, index: number, material: TextMaterial): void {
  const { sheet, lattice, scene, snapshot, marks } = drawing;
  const [block, now] = [scene.blocks[index], snapshot.blocks[index]];
  const box = lattice.boxOf(areaOf(block, now), block.kind === 'solid' ? 'top' : 'bottom');
  const { glyph, style } = now.present ? material : AWAY;
  if (block.kind === 'checkpoint') return drawFlag(sheet, box, material, now.strain > 0);
  const isSparse = isStream(block, material);
  const isSelected = marks?.selected?.includes(index);
  const effects = [
    isSparse && now.present ? 'zone' : style.effects,
    now.present && now.strain > STRAINED && 'strained',
    marks?.faulty?.includes(index) && 'faulty',
    isSelected && 'inverse',
  ];
  fill(sheet, box, { ink: material.style.ink, effects: effects.filter(Boolean).join(' ') }, (x, y) => {
    if (block.kind === 'goal' && now.present) return goalGlyph(box, x, y, glyph);
    return isSparse ? zoneGlyph(drawing, { ...material, glyph }, x, y) || ' ' : glyph;
  });
}

function drawFloor({ sheet, lattice, scene, palette }: Drawing): LegendEntry[] {
  const isDeadly = scene.floor === 'deadly';
  const glyph = isDeadly ? '~' : '_';
  const style = isDeadly ? { ink: palette.lava.body, effects: 'solid' } : { ink: palette.solid.top };
  sheet.write(sheet.left, lattice.rows - 1, glyph.repeat(sheet.width), style);
  return isDeadly ? [{ glyph, title: STRINGS.deadlyFloor, style }] : [];
}

/** Blanks all that neither pane shows, and gives each its sides and its floor. */
function drawPanes({ sheet, lattice, scene, snapshot, palette, marks }: Drawing): LegendEntry[] {
  const boxes = snapshot.panes?.map((pane) => {
    const [from, to] = [pane, { x: pane.x + pane.w, y: pane.y + pane.h }].map((at) => lattice.placeOf(at));
    const [x, y] = [Math.round(from.x), Math.round(from.y)];
    return { x, y, w: Math.round(to.x) - x, h: Math.round(to.y) - y };
  });
  if (!boxes) return [];
  const isIn = (box: Rect, x: number, y: number): boolean => overlaps(box, { x, y, w: 1, h: 1 });
  const isShown = (x: number, y: number): boolean => boxes.some((box) => isIn(box, x, y));
  const entries = [':', '!'].map((glyph, index) => ({
    glyph,
    title: STRINGS.panes[index],
    style: { ink: index ? palette.marks.selected : palette.line },
  }));
  const lava = { ink: palette.lava.body, effects: 'solid' };
  for (let y = sheet.top; y < sheet.top + sheet.height; y++)
    for (let x = sheet.left; x < sheet.left + sheet.width; x++) {
      if (isShown(x, y)) {
        if (scene.floor === 'deadly' && !isShown(x, y + 1)) sheet.put(x, y, '~', lava);
        continue;
      }
      const side = entries[boxes.findLastIndex((box) => isIn(grown(box, 1), x, y))];
      if (side) sheet.put(x, y, side.glyph, side.style);
      else if (!marks?.showHidden) sheet.put(x, y, ' ', {});
    }
  return entries;
}

function drawRoute({ sheet, lattice, marks, palette }: Drawing): LegendEntry[] {
  if (!marks?.route?.points.length) return [];
  const { points, wins } = marks.route;
  const style = { ink: wins ? palette.marks.wins : palette.marks.fails };
  points.forEach((point, index) => {
    const { x, y } = lattice.placeOf(point);
    // A stop lies low on its line, and an apostrophe high.
    const glyph = !wins && index === points.length - 1 ? 'x' : y % 1 < 0.4 ? "'" : '.';
    sheet.put(Math.floor(x), Math.floor(y), glyph, style);
  });
  return [{ glyph: '.', title: wins ? STRINGS.route : STRINGS.attempt, style }];
}

function drawPlayer({ sheet, lattice, snapshot, palette, ghost, rewinding }: Drawing): LegendEntry {
  const { x, y } = lattice.placeOf(snapshot.player);
  const feet = Math.round(y + PLAYER.h / 2 / lattice.cell.h);
  const isDead = snapshot.outcome.startsWith('dead');
  const ink = isDead ? palette.marks.fails : ghost || rewinding ? palette.player.ghost : undefined;
  const style = { ink, effects: 'player' };
  figureOf(snapshot).forEach((text, row) =>
    fill(sheet, { x: Math.floor(x) - 1, y: feet - FIGURE_ROWS + row, w: 3, h: 1 }, style, (at) =>
      text[at].trim(),
    ),
  );
  return { glyph: '@', title: ghost ? STRINGS.ghost : STRINGS.player, style };
}

function clearShareOf({ scene, lattice, sheet, snapshot }: Drawing): number {
  // A block needs room above it for the player to stand in.
  const tops = scene.blocks.map(({ rest }) => lattice.boxOf(rest, 'top').y - FIGURE_ROWS);
  const head = Math.floor(lattice.placeOf(snapshot.player).y) - 1;
  return Math.max(0, Math.min(head, ...tops) - sheet.top) / sheet.height;
}

function sheetOver({ x, y, w, h }: Rect): Sheet {
  const [left, top] = [Math.floor(x + HAIR), Math.floor(y + HAIR)];
  return new Sheet(Math.ceil(x + w - HAIR) - left, Math.ceil(y + h - HAIR) - top, left, top);
}

export function levelDiagramOf(picture: Picture): LevelDiagram {
  const { scene, snapshot, marks, dressing = UNDRESSED } = picture;
  const lattice = new Lattice(snapshot.window, marks?.upright ?? snapshot.quarter);
  const part = lattice.partOf(sightOf(picture));
  const sheet = sheetOver(part);
  const drawing: Drawing = { ...picture, sheet, lattice, palette: dressing[snapshot.scheme].palette };
  const [materials, goal] = [materialsIn(drawing), goalEntry(drawing)];

  // Back to front. The route goes over zones and what is away, and under all that can be touched.
  const [behind, solids, things]: (() => void)[][] = [[], [], []];
  let hasAway = false;
  scene.blocks.forEach((block, index) => {
    const [now, material] = [snapshot.blocks[index], block.kind === 'goal' ? goal : materials[index]];
    if (!now || !material) return;
    const mayShowAway = (now.exists && now.returns) || marks?.showHidden;
    hasAway ||= now.returns || (!now.present && !!marks?.showHidden);
    if (!now.present && !mayShowAway) return;
    const tangibles = block.kind === 'solid' ? solids : things;
    (!now.present || isStream(block, material) ? behind : tangibles).push(() =>
      drawBlock(drawing, index, material),
    );
  });
  const floor = drawFloor(drawing);
  behind.forEach((draw) => draw());
  const route = drawRoute(drawing);
  [...solids, ...things].forEach((draw) => draw());
  const panes = drawPanes(drawing);
  const player = drawPlayer(drawing);

  const legend = [
    player,
    goal,
    ...new Set(materials),
    ...floor,
    ...panes,
    hasAway ? AWAY : undefined,
    ...route,
  ];
  return {
    lattice,
    part: { ...part, x: part.x - sheet.left, y: part.y - sheet.top },
    lines: sheet.lines(),
    legend: legend.filter((entry) => entry !== undefined),
    clearShare: clearShareOf(drawing),
  };
}

/** What the Copy button gives: the whole level, whatever is in sight. */
export function levelText(picture: Picture): string {
  const { lines, legend } = levelDiagramOf({ ...picture, sight: undefined });
  return `${plainText(lines)}\n\n${legendText(legend)}\n`;
}
