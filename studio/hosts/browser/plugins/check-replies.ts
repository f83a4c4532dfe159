// What each call may answer. The guards run beside the plugin, which can patch them, so the page checks again.
import * as v from 'valibot';
import { LARGEST_SIDE } from '../../../engine/board/rows';
import { LIMITS } from '../../../engine/document/limits';
import { PHYSICS_SETTINGS } from '../../../engine/level/physics';
import * as results from '../../../engine/plugin/check-results';
import * as is from '../../../engine/plugin/rules';
import type { MapName } from '../../../engine/theme/paint/painter';
import { fault } from './check-messages';
import { weightFlaw } from './check-weight';

export interface Request {
  service: 'level' | 'theme' | 'board' | 'tools';
  method: string;
  args: unknown[];
}

const maybe = v.optional;
const { finite, flag, list } = is;

const passing = (findFlaw: is.FlawFinder): v.GenericSchema =>
  v.pipe(
    v.unknown(),
    v.rawCheck(({ dataset, addIssue }) => {
      const flaw = findFlaw(dataset.value);
      if (flaw) addIssue({ message: `a sound one (${flaw})` });
    }),
  );

const words = is.text(10_000);
const name = is.text(200);
export const pointer = is.matching(/^(\/.{0,500})?$/, 'a JSON pointer');
const count = is.whole(0, Number.MAX_SAFE_INTEGER);
const verdict = is.oneOf('accepted', 'rejected', 'undecided');
const findings = list(
  v.object({ code: name, severity: is.oneOf('error', 'warning'), pointer, cause: words, fix: words }),
  4 * LIMITS.problems,
);

// Levels.

/** A step may bring blocks with it. */
const MOST_BLOCKS = 16 * LIMITS.blocks;
const place = { x: finite, y: finite };
export const point = v.object(place);
const distance = is.between(-Infinity, Infinity);
const sweep = v.object({ x: distance, y: distance });
const rect = v.object({ ...place, w: finite, h: finite });
const size = v.object({ w: is.between(1, 100_000), h: is.between(1, 100_000) });
const quarter = is.whole(0, 3);
const scheme = is.oneOf('light', 'dark');
const blockIndex = is.whole(0, MOST_BLOCKS);

export const witness = v.pipe(
  v.object({
    window: size,
    scheme: maybe(scheme),
    inputs: list(
      v.union([
        v.strictObject({ ticks: count, hold: list(is.oneOf('left', 'right', 'jump'), 3) }),
        v.strictObject({ resize: size }),
        v.strictObject({ pane: point }),
        v.strictObject({ scheme }),
        v.strictObject({ turn: v.picklist([1, 3]) }),
      ]),
      LIMITS.witnessTicks,
    ),
  }),
  v.check(
    ({ inputs }) =>
      inputs.reduce((ticks, input) => ticks + ('ticks' in input ? input.ticks : 0), 0) <= LIMITS.witnessTicks,
    'a run of at most 1,000,000 ticks',
  ),
);

const proof = v.pipe(
  v.object({
    verdict,
    findings,
    witness: v.nullable(witness),
    attempt: v.nullable(v.object({ witness, reached: pointer, failsAt: pointer, wins: maybe(flag) })),
    isReused: maybe(v.literal(true)),
    steps: count,
  }),
  v.check(
    (each) => (each.verdict === 'accepted') === (each.witness !== null),
    'a witness, if and only if it is accepted,',
  ),
);

const repair = v.object({
  changes: list(v.object({ subject: name, label: name }), 16),
  edits: list(v.object({ op: is.oneOf('set', 'remove'), pointer, value: maybe(is.json) }), 32),
  witness,
});

const outline = v.object({
  findings,
  physics: v.object(Object.fromEntries(Object.keys(PHYSICS_SETTINGS).map((key) => [key, finite]))),
  extraReach: v.object({ rise: distance, gap: distance }),
  start: v.object({ rect, quarter }),
  steps: list(
    v.object({
      pointer,
      number: count,
      block: blockIndex,
      quarter,
      direction: v.picklist([1, -1]),
      rect,
      from: rect,
      sweep,
      isCatch: flag,
      isPivot: flag,
    }),
    LIMITS.blocks,
  ),
});

const snapshot = v.object({
  tick: count,
  window: size,
  scheme,
  quarter,
  outcome: is.oneOf('playing', 'won', 'dead-crush', 'dead-fall', 'dead-spike'),
  returning: maybe(v.literal(true)),
  panes: maybe(v.strictTuple([rect, rect])),
  player: v.object({ ...place, vx: finite, vy: finite, grounded: flag, steering: finite }),
  blocks: list(
    v.object({ ...place, exists: flag, present: flag, returns: flag, strain: finite }),
    MOST_BLOCKS,
  ),
  wanted: blockIndex,
  wantedAtStart: blockIndex,
});

const playUpdate = v.pipe(
  v.object({
    scene: maybe(
      v.object({
        window: size,
        scroll: maybe(size),
        floor: is.oneOf('solid', 'deadly'),
        spawn: point,
        blocks: list(
          v.object({
            kind: name,
            pointer,
            rest: rect,
            facing: quarter,
            sweep,
            looks: list(passing(results.lookFlaw), 256),
            title: maybe(is.text(100)),
          }),
          MOST_BLOCKS,
        ),
      }),
    ),
    previous: snapshot,
    current: snapshot,
    recording: maybe(
      v.object({ witness, flaw: maybe(is.oneOf('resized', 'from-step', 'edited', 'too-long')) }),
    ),
    events: list(
      v.object({
        type: is.oneOf('jump', 'land', 'launch', 'collect', 'crumble', 'turn', 'scheme', 'die', 'win'),
        ...place,
        strength: is.share,
        block: maybe(blockIndex),
      }),
      100_000,
    ),
  }),
  v.check(
    ({ scene, previous, current, events }) =>
      [scene ?? current, previous].every(({ blocks }) => blocks.length === current.blocks.length) &&
      events.every(({ block = -1 }) => block < current.blocks.length),
    'an update whose parts have the same blocks',
  ),
);

// Themes.

const plane = (type: new (length: number) => ArrayLike<number>, length: number): v.GenericSchema =>
  v.custom((value) => value instanceof type && value.length === length, `a ${type.name} of ${length}`);
const pixels = (side: number): v.GenericSchema => plane(Uint8ClampedArray, 4 * side * side);

function mapOf(map: MapName, side: number): v.GenericSchema {
  if (map === 'roughness' || map === 'metalness') return plane(Uint8Array, side * side);
  if (map !== 'height') return pixels(side);
  const isFinite = (heights: unknown): boolean =>
    heights instanceof Float32Array && heights.every(Number.isFinite);
  return v.pipe(plane(Float32Array, side * side), v.check(isFinite, 'a map with no NaN'));
}

const MOST_RELIEF_POINTS = 2_000_000;
const reliefs = list(
  v.pipe(
    v.object({
      form: is.oneOf('resin', 'tube'),
      points: list(finite, 2 * MOST_RELIEF_POINTS),
      widths: list(finite, MOST_RELIEF_POINTS),
      color: v.strictTuple([finite, finite, finite, finite]),
      glow: finite,
    }),
    v.check(
      ({ points, widths }) => widths.length >= 2 && points.length === 2 * widths.length,
      'a width at each point',
    ),
  ),
  MOST_RELIEF_POINTS,
);

// Boards.

const MOST_ACTIONS = 1_000_000;
const action = is.text();
const actions = list(action, MOST_ACTIONS);
const cue = is.oneOf('move', 'push', 'eject', 'score');
const scores = list(finite, 64);
const ending = { winners: list(results.seat, 64), summary: words };
const position = is.table(is.text(), is.json, 1000);
const boardSnapshot = passing(results.snapshotFlaw);
const side = is.whole(0, LARGEST_SIDE);
const bytes = v.instance(Uint8Array);

const boardScene = v.object({
  grid: v.pipe(
    v.object({ width: side, height: side, terrains: bytes, dice: bytes }),
    v.check(
      ({ width, height, terrains, dice }) =>
        terrains.length === width * height && dice.length === terrains.length,
      'a grid of width × height cells',
    ),
  ),
  cells: is.oneOf('cups', 'tiles'),
  terrains: is.table(name, name, 256),
  art: is.table(name, results.art, 1000),
});

const boardUpdate = v.object({
  scene: maybe(boardScene),
  snapshot: boardSnapshot,
  hints: list(
    v.object({
      name,
      type: is.oneOf('selected', 'move', 'push', 'able'),
      label: maybe(words),
      cost: maybe(is.table(name, finite, 64)),
    }),
    MOST_ACTIONS,
  ),
  question: maybe(v.object({ prompt: words, options: list(v.object({ name, label: words }), MOST_ACTIONS) })),
  lock: maybe(is.oneOf('game-over', 'replay', 'computer', 'projector')),
  toMove: results.seat,
  ending: maybe(v.object(ending)),
  puzzle: maybe(v.object({ title: words, result: is.oneOf('open', 'solved', 'failed'), turnsLeft: finite })),
  moves: maybe(
    list(
      v.pipe(
        v.object({ id: count, after: count, seat: results.seat, action, text: words, isMain: flag }),
        v.check(({ id, after }) => after < id, 'a move that follows an earlier one'),
      ),
      MOST_ACTIONS,
    ),
  ),
  shown: count,
  isExploring: flag,
  canOppose: flag,
  cue: maybe(v.union([cue, v.literal('select')])),
  refusal: maybe(words),
  events: list(
    v.variant('type', [
      v.object({
        type: v.literal('movePlayed'),
        action,
        seat: results.seat,
        ply: count,
        cue,
        isVariation: flag,
        scores,
      }),
      v.object({ type: v.literal('positionChanged'), ply: count, toMove: results.seat, scores, position }),
      v.object({ type: v.literal('gameOver'), ...ending }),
    ]),
    LIMITS.moves,
  ),
});

const withScene = (update: v.GenericSchema): v.GenericSchema =>
  v.pipe(
    update,
    v.check((value) => (value as { scene?: unknown }).scene !== undefined, 'an update with a scene'),
  );

const ANSWERS: Record<
  Request['service'],
  Record<string, v.GenericSchema | ((...args: never[]) => v.GenericSchema)>
> = {
  level: {
    outline,
    prove: v.nullable(proof),
    audit: v.nullable(passing(results.auditFlaw)),
    repair: v.nullable(list(repair, 3)),
    route: v.pipe(
      v.object({ ticks: count, points: list(point, LIMITS.witnessTicks + 1) }),
      v.check(({ ticks, points }) => points.length === ticks + 1, 'a point for each tick'),
    ),
    open: withScene(playUpdate),
    act: playUpdate,
  },
  theme: {
    paint: (_: unknown, side: number, maps: MapName[]) =>
      v.object(Object.fromEntries(maps.map((map) => [map, mapOf(map, side)]))),
    paintLayer: (_: unknown, _layer: number, side: number) => pixels(side),
    reliefs,
    judge: findings,
    distances: v.array(v.nullable(v.pipe(v.number(), v.finite()))),
  },
  board: {
    outline: v.object({
      findings,
      scene: boardScene,
      snapshot: boardSnapshot,
      toMove: results.seat,
      position,
      puzzleTitle: maybe(words),
    }),
    prove: v.nullable(
      v.object({
        verdict,
        findings,
        witness: v.nullable(v.object({ line: actions, firstMoves: actions })),
        steps: count,
      }),
    ),
    prospects: v.nullable(list(v.object({ action, within: v.nullable(finite) }), MOST_ACTIONS)),
    open: withScene(boardUpdate),
    input: boardUpdate,
  },
  tools: {
    // Each is then held to `checkInfo`, which names the file.
    describe: list(v.unknown(), 1000),
    test: v.object({
      checks: list(
        v.object({ part: name, title: words, failure: maybe(words), fault: maybe(fault) }),
        100_000,
      ),
    }),
    audit: v.object({ proof, audits: is.table(name, passing(results.auditFlaw), 1000) }),
    export: passing(results.filesFlaw),
  },
};

/** A phrase for the first thing that is wrong with an answer. */
export function replyFlaw({ service, method, args }: Request, answer: unknown): string | undefined {
  const rule = ANSWERS[service][method];
  const schema = typeof rule === 'function' ? rule(...(args as never[])) : rule;
  return weightFlaw(answer) ?? is.flawFinder(schema, 'answer')(answer);
}
