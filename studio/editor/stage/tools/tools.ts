// The palette's items: a few of the engine's own, and one for each mechanic in the registry.
import { GOAL_SIZE } from '../../../engine/level/build';
import { STEP_DEFAULTS } from '../../../engine/level/document';
import { PLATFORM_THICKNESS } from '../../../engine/level/path';
import type { Size } from '../../../engine/maths/geometry';
import { mechanicSchema } from '../../../engine/registry/level-schema';
import type { MechanicInfo } from '../../../engine/registry/registry';
import { saidChoice } from '../../../views/language';
import { seedFor } from '../../inspector/fields';
import { strings } from './strings';

export const GROUPS = ['build', 'materials', 'blocks', 'behaviours', 'erase'] as const;

export interface Tool {
  /** A mechanic's is prefixed, since a plugin may name one anything. */
  id: string;
  title: string;
  description: string;
  group: (typeof GROUPS)[number];
  /** An upper-case letter or a digit. */
  shortcut?: string;
  /** The extra that it makes in empty room. */
  block?: { kind: string; size: Size; title: string };
  mechanic?: MechanicInfo;
  /** The one of the mechanic's choices that it writes. */
  choice?: string;
}

const PLATFORM = { w: STEP_DEFAULTS.w, h: PLATFORM_THICKNESS };
const WALL = { w: 30, h: 90 };
/** A mechanic that is a choice among so few has an item for each. */
const MOST_VARIANTS = 3;
const FIRST_SWING = 30;

function ownTool(id: keyof typeof strings.tools, group: Tool['group'], shortcut?: string, size?: Size): Tool {
  const { title, description } = strings.tools[id];
  return { id, title, description, group, shortcut, block: size && { kind: id, size, title } };
}

function toolsOf(mechanic: MechanicInfo, all: readonly MechanicInfo[]): Tool[] {
  const { key, title, description, params, blockSize, onKinds } = mechanic;
  const kind = onKinds && !onKinds.includes('solid') ? onKinds[0] : 'solid';
  const host = all.find((other) => other.key === kind);
  const size = kind === 'solid' ? PLATFORM : kind === 'goal' ? GOAL_SIZE : host?.blockSize;
  const tool: Tool = {
    id: `mechanic:${key}`,
    title,
    description,
    group: blockSize ? 'blocks' : onKinds?.includes('solid') ? 'materials' : 'behaviours',
    block: size && { kind, size, title: host?.title ?? strings.tools.goal.title },
    mechanic,
  };
  if (params.type !== 'string' || !params.enum || params.enum.length > MOST_VARIANTS) return [tool];
  return params.enum.map((choice) => ({
    ...tool,
    id: `${tool.id}:${choice}`,
    title: strings.variant(title, saidChoice(choice)),
    choice,
  }));
}

/** In the palette's order. */
export function listTools(mechanics: readonly MechanicInfo[]): Tool[] {
  const tools = [
    ownTool('select', 'build', 'V'),
    ownTool('step', 'build', 'S'),
    ownTool('solid', 'build', 'W', WALL),
    ownTool('goal', 'build', undefined, GOAL_SIZE),
    ...mechanics.flatMap((mechanic) => toolsOf(mechanic, mechanics)),
    ownTool('eraser', 'erase', 'E'),
  ].sort((a, b) => GROUPS.indexOf(a.group) - GROUPS.indexOf(b.group));
  // The built-ins are numbered first, so that a plugin never changes what a key does.
  const numbered = tools.filter(({ mechanic }) => mechanic && !mechanic.key.includes('/')).slice(0, 9);
  numbered.forEach((tool, index) => (tool.shortcut = String(index + 1)));
  return tools;
}

/** What a tool writes under its mechanic's key. The two whose defaults do nothing get a start that can be seen. */
export function firstValue({ mechanic, choice }: Tool, window: Size): unknown {
  if (mechanic?.key === 'motion') return { dx: FIRST_SWING };
  if (mechanic?.key === 'when') return { minW: window.w };
  return choice ?? (mechanic && seedFor(mechanicSchema(mechanic)));
}

/** The keys of the extra that a tool makes, but for its `rect`. */
export function extraKeys(tool: Tool, window: Size): Record<string, unknown> {
  const { mechanic, block } = tool;
  const value = firstValue(tool, window);
  return !mechanic || (mechanic.key === block?.kind && value === true) ? {} : { [mechanic.key]: value };
}
