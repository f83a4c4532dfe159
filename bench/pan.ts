// The cost of a pan of the map, drawing included, on a small board and on the largest. docs/performance.md gives
// the method.
import { readFileSync } from 'node:fs';
import { createCanvas } from '@napi-rs/canvas';
import type { BoardDocument } from '../studio/engine/board/document';
import { sceneOf, setUpGame, type Game } from '../studio/engine/board/game';
import { HexGrid } from '../studio/engine/board/grid';
import { hexCentre } from '../studio/engine/board/hex';
import { readRows, writeRows } from '../studio/engine/board/rows';
import { builtInRulesets } from '../studio/hosts/built-in-rulesets';
import { DEFAULT_CAMERA } from '../studio/views/camera';
import { newSheet } from '../studio/views/canvas/pen';
import { MapPainter } from '../studio/views/map/map-painter';
import { lensOf } from '../studio/views/map/viewport';
import { median, row, target, timed } from './measure';

const MOST_RATIO = 1.5;
const SCREEN = { w: 960, h: 600 };
const SIDES = [100, 1000];
const [TILE, PAWNS_PER_TILE] = [100, 20];
/** In CSS px between neighbours: walking, far with every cell drawn, and the overview. */
const PITCHES = [46, 14, 8];
const [ROUNDS, FRAMES] = [7, 40];
/** The pan goes round a circle, at about 16 px a frame. */
const RADIUS_PX = 100;
const STEPS = 2000;

/** The middle 100 × 100 of the shipped world, repeated, so that both boards show the same picture. */
function boardOf(side: number): Game {
  const world = JSON.parse(readFileSync('levels/boards/the-far-isles.json', 'utf8')) as BoardDocument;
  const source = readRows(world.grid!).cells;
  const terrains = Uint8Array.from(
    { length: side * side },
    (_, cell) =>
      source.terrains[(450 + (Math.floor(cell / side) % TILE)) * source.width + 450 + (cell % TILE)],
  );
  const grid = new HexGrid({ width: side, height: side, terrains, dice: new Uint8Array(side * side) });
  const isGrass = (q: number, r: number): boolean => grid.terrainOf(r * side + q) === 'g';
  const spots = Array.from({ length: TILE * TILE }, (_, at) => [at % TILE, Math.floor(at / TILE)]).filter(
    ([q, r]) => isGrass(q, r),
  );
  const villagers: string[] = [];
  for (let top = 0; top < side; top += TILE)
    for (let left = 0; left < side; left += TILE)
      for (let pawn = 0; pawn < PAWNS_PER_TILE; pawn++) {
        const [q, r] = spots[Math.floor((pawn * spots.length) / PAWNS_PER_TILE)];
        villagers.push(grid.nameOf(grid.cellAt(left + q, top + r)));
      }
  const [q, r] = spots[(spots.length >> 1) + 30].map((at) => at + (side > TILE ? side / 2 : 0));
  const position = { hero: grid.nameOf(grid.cellAt(q, r)), villagers };
  const game = setUpGame({ ...world, grid: writeRows(grid.data), position, settings: {} }, builtInRulesets);
  if (game.findings.length > 0) throw new Error(game.findings[0].cause);
  return game;
}

/** Gives a function that pans once round the circle, and returns the CPU ms of a frame. */
function panner(game: Game, pitch: number): () => number {
  const pen = newSheet(SCREEN.w, SCREEN.h);
  const painter = new MapPainter(pen);
  // Every pawn, as in the editor. In play the map is given only those in sight.
  const snapshot = game.rules.snapshot(game.state, {});
  const marks = { glides: false, showsCoordinates: true, showsMarks: true, gutter: 'exit' } as const;
  painter.show({ scene: sceneOf(game), snapshot, hints: [], camera: DEFAULT_CAMERA, ...marks }, 0);
  const middle = TILE / 2 + (game.grid.width > TILE ? game.grid.width / 2 : 0);
  const { x, y } = hexCentre({ q: middle, r: middle });
  function paint(frame: number): void {
    const [angle, radius] = [(2 * Math.PI * frame) / FRAMES, RADIUS_PX / pitch];
    painter.paint(
      lensOf({ x: x + radius * Math.cos(angle), y: y + radius * Math.sin(angle), pitch }, SCREEN, 1),
      0,
      'black',
    );
    // The canvas puts off its drawing until it is read.
    if (pen.getImageData(SCREEN.w / 2, SCREEN.h / 2, 1, 1).data[3] === 0)
      throw new Error('The map is blank.');
  }
  paint(0);
  return () =>
    timed(() => {
      for (let frame = 1; frame <= FRAMES; frame++) paint(frame);
    }).cpuMs / FRAMES;
}

function stepper({ rules, state: start }: Game): () => number {
  return () =>
    timed(() => {
      for (let step = 0, state = start; step < STEPS; step++) {
        const applied = rules.apply(step % 20 === 0 ? start : state, 'wait');
        if ('refusal' in applied) throw new Error(applied.refusal);
        state = applied.state;
      }
    }).cpuMs / STEPS;
}

/** The two take turns, so that a change in the machine's load falls on both. */
function compare(name: string, runs: (() => number)[]): number {
  const rounds = Array.from({ length: ROUNDS }, () => runs.map((run) => run()));
  const [small, large] = runs.map((_, at) => median(rounds.map((round) => round[at])));
  row(name, small.toFixed(3), large.toFixed(3), (large / small).toFixed(2));
  return large / small;
}

function benchPan(): void {
  // The painter asks a page for nothing but canvases.
  Object.assign(globalThis, { document: { createElement: () => createCanvas(1, 1) } });
  try {
    const games = SIDES.map(boardOf);
    row('CPU ms', ...SIDES.map((side) => `${side} a side`), 'ratio');
    const ratios = PITCHES.map((pitch) =>
      compare(
        `pan, ${pitch} px`,
        games.map((game) => panner(game, pitch)),
      ),
    );
    compare('step in play', games.map(stepper));
    const worst = Math.max(...ratios);
    target(
      worst <= MOST_RATIO,
      `a pan on 1,000 × 1,000 costs at most ${worst.toFixed(2)} times one on 100 × 100 (at most ${MOST_RATIO})`,
    );
  } finally {
    Reflect.deleteProperty(globalThis, 'document');
  }
}

benchPan();
