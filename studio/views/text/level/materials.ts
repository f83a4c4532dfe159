// A glyph, a colour and a name for each block, from its kind and its looks alone.
import type { Quarter, Scheme } from '../../../engine/level/document';
import { addQuarters, frameSize, turnVector } from '../../../engine/level/frame';
import type { BlockSnapshot, SceneBlock } from '../../../engine/level/snapshot';
import type { Animation, Paint, Shape } from '../../../engine/registry/look';
import { colourOf } from '../../palette';
import type { LegendEntry } from '../legend';
import { STRINGS } from '../strings';

export interface TextMaterial extends LegendEntry {
  /** Set for one that streams: how far its pattern goes in a second, in px on the screen. */
  flow?: { x: number; y: number };
}

type Trait = keyof typeof STRINGS.traits;

const TRAIT_GLYPHS: Record<Trait, string> = {
  right: '>',
  left: '<',
  down: 'v',
  up: 'A',
  returning: '=',
  unsteady: '%',
  pulsing: 'Z',
  glossy: '/',
  coated: '$',
  moving: 'H',
  marked: '+',
};
/** For a material whose own glyph another has taken. */
const SPARE_GLYPHS = '&8NBEKMSUY0235679';
const GLOSSY_ROUGHNESS = 0.15;

function animationOf<Type extends Animation['type']>(
  { looks }: SceneBlock,
  type: Type,
): Extract<Animation, { type: Type }> | undefined {
  const shape = looks.flatMap(({ shapes }) => shapes).find(({ animation }) => animation?.type === type);
  return shape?.animation as Extract<Animation, { type: Type }> | undefined;
}

function flowOf(block: SceneBlock, quarter: Quarter): TextMaterial['flow'] {
  const scroll = animationOf(block, 'scroll');
  if (!scroll?.speed) return undefined;
  return turnVector({ x: 0, y: 0, [scroll.axis]: scroll.speed }, addQuarters(quarter, -block.facing));
}

/** What can be seen of how it acts, the most telling first. */
function traitsOf(block: SceneBlock, { returns }: BlockSnapshot, flow: TextMaterial['flow']): Trait[] {
  const material = block.looks.findLast((look) => look.material)?.material;
  const traits: (Trait | false | undefined)[] = [
    flow && (flow.x ? (flow.x > 0 ? 'right' : 'left') : flow.y > 0 ? 'down' : 'up'),
    returns && 'returning',
    animationOf(block, 'warn') && 'unsteady',
    material && animationOf(block, 'pulse') && 'pulsing',
    (material?.roughness ?? 1) < GLOSSY_ROUGHNESS && 'glossy',
  ];
  if (material && !traits.some(Boolean)) traits.push('coated');
  if (block.sweep.x || block.sweep.y) traits.push('moving');
  if (block.kind === 'solid' && block.looks.length && !traits.some(Boolean)) traits.push('marked');
  return traits.filter((trait) => !!trait);
}

/** The first shape of a look is its body, and the rest are its ornaments. */
const bodyOf = ({ looks }: SceneBlock): Shape | undefined => looks.flatMap(({ shapes }) => shapes)[0];

function glyphOfBody(block: SceneBlock, quarter: Quarter): string {
  const body = bodyOf(block);
  if (body?.type === 'disc') return 'o';
  if (body?.type !== 'polygon') return '*';
  const { w, h } = frameSize(block.rest, block.facing);
  // A low row of points points up, as its own quarter has it.
  return w > h ? '^}V{'[addQuarters(block.facing, -quarter)] : 'X';
}

function paintOf(block: SceneBlock): Paint | undefined {
  const shapes = block.looks.flatMap((look) => look.shapes);
  const moving = shapes.find(({ animation }) => animation?.type === 'scroll' || animation?.type === 'pulse');
  const material = block.looks.findLast((look) => look.material)?.material;
  const shape = moving ?? (block.kind === 'solid' ? undefined : bodyOf(block));
  return shape?.fill ?? shape?.stroke ?? material?.color;
}

export interface Lighting {
  scheme: Scheme;
  /** The one that is upright on the screen. */
  quarter: Quarter;
  /** The colour of a block that has none of its own. */
  plain: string;
}

/** In the order of the blocks. Those that look alike share one object, and no two others share a glyph. */
export function materialsOf(
  blocks: readonly SceneBlock[],
  states: readonly BlockSnapshot[],
  { scheme, quarter, plain }: Lighting,
): (TextMaterial | undefined)[] {
  const known = new Map<string, TextMaterial>();
  const taken = new Set<string>();
  return blocks.map((block, index) => {
    if (block.kind === 'goal' || !states[index] || block.rest.w <= 0 || block.rest.h <= 0) return undefined;
    const isSolid = block.kind === 'solid';
    const flow = flowOf(block, quarter);
    const traits = traitsOf(block, states[index], flow);
    // A title says more than that it has some look.
    const telling = block.title ? traits.filter((trait) => trait !== 'coated' && trait !== 'marked') : traits;
    const name = block.title?.toLowerCase() ?? (isSolid ? [] : block.kind);
    const title = [name, telling.map((trait) => STRINGS.traits[trait])].flat().join(', ') || STRINGS.solid;
    const ownGlyph = isSolid || flow ? (TRAIT_GLYPHS[traits[0]] ?? '#') : glyphOfBody(block, quarter);
    const ink = colourOf(paintOf(block) ?? plain, scheme);
    const key = `${ownGlyph} ${ink} ${title}`;
    if (!known.has(key)) {
      // What streams keeps its arrow: a solid is told from a zone by being filled.
      const glyph = flow
        ? ownGlyph
        : ([...(ownGlyph + SPARE_GLYPHS)].find((one) => !taken.has(one)) ?? ownGlyph);
      taken.add(glyph);
      known.set(key, { glyph, title, flow, style: { ink, effects: isSolid ? 'solid' : 'thing' } });
    }
    return known.get(key);
  });
}
