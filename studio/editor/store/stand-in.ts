// What is built and drawn of a level whose plugin is missing, or fails. It is never proved, played or saved.
import { PLUGIN_NAME } from '../../engine/document/fault';
import type { LevelDocument, Step } from '../../engine/level/document';
import { faultIn } from '../../engine/plugin/fault';
import { isProvided } from './plugin-parts';
import { useStudio } from './studio-store';

/** A part that was left out, and the step or extra that has it. */
export interface Placeholder {
  part: string;
  pointer: string;
}

export interface StandIn {
  /** The level itself, if nothing is left out. */
  level: LevelDocument;
  placeholders: Placeholder[];
}

function hasPluginKey(block: object): boolean {
  for (const key in block) if (key.includes('/')) return true;
  return false;
}

/** Most levels do not, and are spared a copy at each frame of a drag. */
const mayNamePlugins = ({ steps = [], segments = [], extras = [] }: LevelDocument): boolean =>
  steps.some(hasPluginKey) ||
  segments.some((segment) => segment.steps.some(hasPluginKey)) ||
  extras.some((extra) => extra.kind.includes('/') || hasPluginKey(extra));

export function standIn(level: LevelDocument, keeps: (part: string) => boolean): StandIn {
  const placeholders: Placeholder[] = [];
  if (!mayNamePlugins(level)) return { level, placeholders };
  function isLeftOut(part: string, pointer: string): boolean {
    if (!PLUGIN_NAME.test(part) || keeps(part)) return false;
    placeholders.push({ part, pointer });
    return true;
  }
  const bare = <Block extends object>(block: Block, pointer: string): Block =>
    Object.fromEntries(Object.entries(block).filter(([key]) => !isLeftOut(key, pointer))) as Block;
  // What is missing may help any jump.
  const path = (steps: readonly Step[], pointer: string): Step[] =>
    steps.map((step, index) => ({ ...bare(step, `${pointer}/${index}`), assisted: true }));
  const { steps, segments, extras } = level;
  const rest: LevelDocument = {
    ...level,
    witness: undefined,
    steps: steps && path(steps, '/steps'),
    segments: segments?.map((each, index) => ({
      ...each,
      steps: path(each.steps, `/segments/${index}/steps`),
    })),
    // An empty block keeps the place in the list.
    extras: extras?.map((extra, index) =>
      isLeftOut(extra.kind, `/extras/${index}`)
        ? { kind: 'solid', rect: {} }
        : bare(extra, `/extras/${index}`),
    ),
  };
  return { level: placeholders.length > 0 ? rest : level, placeholders };
}

/** Builds a level without its missing parts or, if a plugin then fails, without any plugin. */
export async function buildAnyway<Built>(
  whole: LevelDocument,
  build: (level: LevelDocument) => Promise<Built>,
): Promise<{ built: Built; placeholders: Placeholder[]; failure?: unknown }> {
  const { plugins } = useStudio.getState();
  try {
    const { level, placeholders } = standIn(whole, (part) => isProvided(part, plugins));
    return { built: await build(level), placeholders };
  } catch (failure) {
    if (!faultIn(failure)) throw failure;
    const { level, placeholders } = standIn(whole, () => false);
    return { built: await build(level), placeholders, failure };
  }
}
