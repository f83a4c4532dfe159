// A level at rest: x runs right from the window's left edge, y up from its floor, and the play is on z = 0.
import {
  colorAt,
  cos,
  sin,
  TAU,
  TEXTURE_SIZE,
  type Color,
  type ExportSubject,
  type LaidBlock,
  type Look,
  type Rect,
  type Size,
  type ThemeSurface,
} from 'playproof/plugin';
import { box, type BoxSkin } from './bodies';
import { arc, type Outline } from './flat';
import { Model, type Material, type SceneNode } from './gltf';
import { heightField, type HeightField } from './height-field';
import { Paints, textured } from './materials';
import { clamp, shares } from './mesh';
import type { Built } from './scene';
import { drawLook, extrude, type Easel } from './shapes';

/** The player, who is 30 px tall, is then 1.5 m. */
const PX_PER_METRE = 20;
const PLAYER = { w: 22, h: 30 };
const DEPTH = 40;
const BEVEL = 1.5;
const FLOOR = { h: 32, depth: 72 };
/** The theme repeats after so many px of the level. */
const REPEAT = 320;
const FINEST_SPACING = 2.5;
/** Of all the blocks' fronts together. */
const MOST_RELIEF_POINTS = 40_000;

const PLAIN = {
  light: { body: '#68517a', lip: '#3fb37f', frame: '#4a385d' },
  dark: { body: '#7572b4', lip: '#4fd1ad', frame: '#e9e2fb' },
};
const DOORWAY = '#ffb02e';
/** `swell` is how far under the floor's line each point of one wave lies. */
const LAVA = { body: '#b3122e', crest: '#ff7a2f', wave: 48, swell: [0, 0.7, 2.5, 4.3, 5, 4.3, 2.5, 0.7] };

interface Workshop extends Pick<Easel, 'paints' | 'scheme'> {
  body: Material;
  lip: string | Color;
  relief?: { field: HeightField; spacing: number };
}

/** The texture runs on from block to block, and round their edges. `x` and `y` are of the block's middle in the level. */
function skinOf({ x, y, w, h }: Rect, depth: number, relief: Workshop['relief']): BoxSkin | undefined {
  if (!relief) return undefined;
  const scale = TEXTURE_SIZE / REPEAT;
  return {
    spacing: Math.max(relief.spacing, Math.max(w, h) / 2000),
    raise: (across, up) => relief.field((x + across) * scale, (y - up) * scale) / scale,
    uv([across, up, out], axis, side) {
      const folded = side * (depth / 2 - out);
      return [
        (x + across + (axis === 0 ? folded : 0)) / REPEAT,
        (y - up - (axis === 1 ? folded : 0)) / REPEAT,
      ];
    },
  };
}

/** A slab of the theme, with a lip of its accent along the edge that the player lands on. */
function addSlab(model: Model, rect: Rect, depth: number, { body, lip, paints, relief }: Workshop): void {
  const { w, h } = rect;
  box(model.in(body), [0, 0, 0], [w, h, depth], BEVEL, skinOf(rect, depth, relief));
  const [thickness, breadth] = [Math.min(3, h / 3), relief ? 5 : depth + 0.8];
  const middle = [0, h / 2 - thickness / 2 + 0.1, depth / 2 - breadth / 2 + 0.4] as const;
  box(model.in(paints.of(lip, { roughness: 0.5 })), middle, [w + 0.6, thickness, breadth], 0.8);
}

function addDoor(easel: Easel, { w, h }: Size): void {
  const { model, paints, scheme } = easel;
  const [radius, post] = [Math.min(w / 2, h), Math.min(w, h) / 7];
  const arch = (inset: number): Outline => [
    { x: w / 2 - radius + inset, y: h },
    ...arc(w / 2, radius, radius - inset, 0.5, 1, 14),
    { x: w / 2 + radius - inset, y: h },
  ];
  extrude(model.in(paints.of(PLAIN[scheme].frame)), easel, [...arch(0), ...arch(post).reverse()], 5);
  extrude(model.in(paints.of(DOORWAY, { glow: 1 })), easel, arch(post), 1);
}

function modelOf(name: string, kind: string, rect: Rect, looks: readonly Look[], workshop: Workshop): Model {
  const { w, h } = rect;
  const { paints, scheme } = workshop;
  const model = new Model(name);
  if (!(w > 0 && h > 0)) return model;
  const easel: Easel = { model, paints, scheme, place: ({ x, y }, out) => [x - w / 2, h / 2 - y, out] };
  const hasBody = kind === 'solid';
  const own = looks.findLast((look) => look.material)?.material;
  if (kind === 'goal') addDoor(easel, rect);
  else if (hasBody && own) {
    const color = typeof own.color === 'string' ? own.color : own.color[scheme];
    box(model.in(paints.of(color, own)), [0, 0, 0], [w, h, DEPTH], BEVEL);
  } else if (hasBody)
    addSlab(model, rect, DEPTH, looks.length > 0 ? { ...workshop, relief: flattened(workshop) } : workshop);
  const shapes = looks
    .toSorted((a, b) => Number(a.onTop ?? 0) - Number(b.onTop ?? 0))
    .flatMap((look) => look.shapes);
  // Clear of the slab's lip.
  drawLook(easel, shapes, { w, h, hasBody, depth: hasBody && !own ? DEPTH + 1 : DEPTH });
  return model;
}

/** A front that bears shapes is not raised, or it would come through them. */
const flattened = ({ relief }: Workshop): Workshop['relief'] => relief && { field: () => 0, spacing: 1e6 };

function addLava(model: Model, w: number, { paints, scheme }: Workshop): void {
  const easel: Easel = { model, paints, scheme, place: ({ x, y }, out) => [x - w / 2, FLOOR.h / 2 - y, out] };
  const { wave, swell } = LAVA;
  const waves = clamp(Math.round(w / wave), 1, 300);
  const surface = (drop: number): Outline =>
    shares(waves * swell.length).map((share, at) => ({ x: share * w, y: drop + swell[at % swell.length] }));
  const bed = [w, 0].map((x) => ({ x, y: FLOOR.h }));
  const layer = (color: string, outline: Outline): void =>
    extrude(model.in(paints.of(color, { glow: 0.5, roughness: 0.9 })), easel, outline, FLOOR.depth / 2);
  layer(LAVA.crest, [...surface(0), ...surface(3).reverse()]);
  layer(LAVA.body, [...surface(3), ...bed]);
}

function floorOf(floor: string, { w, h }: Size, workshop: Workshop): SceneNode {
  const model = new Model('floor');
  if (floor === 'solid')
    addSlab(model, { x: w / 2, y: h + FLOOR.h / 2, w, h: FLOOR.h }, FLOOR.depth, workshop);
  else addLava(model, w, workshop);
  const extras = { kind: 'floor', role: floor === 'solid' ? 'solid' : 'hazard' };
  return { name: 'floor', model, at: [w / 2, -FLOOR.h / 2, 0], extras };
}

/** Such as `solid-steps-2`: engines drop or refuse most punctuation in a node's name. */
function namesOf(blocks: readonly LaidBlock[]): string[] {
  const counts = new Map<string, number>();
  return blocks.map(({ kind, pointer }) => {
    const name = `${kind}${pointer}`.replace(/[^a-zA-Z0-9]+/g, '-');
    counts.set(name, (counts.get(name) ?? 0) + 1);
    return counts.get(name) === 1 ? name : `${name}_${counts.get(name)}`;
  });
}

type Subject = ExportSubject<'level', Record<never, never>>;

async function workshopFor(
  { layout, encodePng, parseColor }: Subject,
  theme: ThemeSurface | undefined,
  size: number,
  scheme: Workshop['scheme'],
): Promise<Workshop> {
  const paints = new Paints(parseColor);
  if (!theme)
    return {
      paints,
      scheme,
      body: paints.of(PLAIN[scheme].body, { roughness: 0.85 }),
      lip: PLAIN[scheme].lip,
    };
  const surface = await textured('theme', theme, size, encodePng);
  const area = layout.blocks.reduce(
    (sum, { kind, w, h }) => sum + (kind === 'solid' ? Math.abs(w * h) : 0),
    layout.window.w * FLOOR.h,
  );
  const spacing = Math.max(FINEST_SPACING, Math.sqrt(area / MOST_RELIEF_POINTS));
  const field = heightField(surface, (spacing * TEXTURE_SIZE) / REPEAT, true);
  return {
    paints,
    scheme,
    body: surface.material,
    lip: colorAt(theme.palette.accent, 0.5),
    relief: { field, spacing },
  };
}

export async function buildLevel(
  subject: Subject,
  theme: ThemeSurface | undefined,
  { size, night }: { size: number; night: boolean },
): Promise<Built> {
  const { document: level, layout } = subject;
  const { window: room, spawn, blocks } = layout;
  const workshop = await workshopFor(subject, theme, size, night ? 'dark' : 'light');
  const [drawn, names] = [subject.looks(), namesOf(blocks)];
  const nodes = blocks.flatMap(
    ({ kind, role, pointer, mechanics, present, x, y, w, h }, index): SceneNode[] => {
      if (!present) return [];
      const { facing, looks } = drawn[index];
      const upright = { x: x + w / 2, y: y + h / 2, ...(facing % 2 ? { w: h, h: w } : { w, h }) };
      const half = (-facing * TAU) / 8;
      return [
        {
          name: names[index],
          model: modelOf(names[index], kind, upright, looks, workshop),
          at: [upright.x, room.h - upright.y, 0],
          rotation: facing ? [0, 0, sin(half), cos(half)] : undefined,
          extras: { kind, role, pointer, mechanics, rect: { x, y, w, h } },
        },
      ];
    },
  );
  const absent = blocks.filter(({ present }) => !present).map(({ pointer }) => pointer);
  const moves = blocks.some(({ present, mechanics }) => present && Object.keys(mechanics).length > 0);
  return {
    metresPerPx: 1 / PX_PER_METRE,
    extras: { window: room, pixelsPerMetre: PX_PER_METRE, levers: level.levers ?? [] },
    children: [
      {
        name: 'spawn',
        at: [spawn.x + PLAYER.w / 2, room.h - spawn.y - PLAYER.h, 0],
        extras: { kind: 'spawn' },
      },
      floorOf(level.floor ?? 'solid', room, workshop),
      ...nodes,
    ],
    notes: [
      ...(absent.length > 0
        ? [
            `What does not exist at ${room.w}×${room.h} is left out: ${absent.slice(0, 20).join(', ')}${absent.length > 20 ? '…' : '.'}`,
          ]
        : []),
      ...(moves
        ? ["Every block is at rest. Its mechanics are in its node's extras, for the game to act on."]
        : []),
    ],
  };
}
