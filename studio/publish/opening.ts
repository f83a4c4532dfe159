// What a level or a board looks like before the first move, as plain data.
import type { BoardDocument } from '../engine/board/document';
import { createBoardRuntime } from '../engine/board/local-runtime';
import type { BoardUpdate } from '../engine/board/protocol';
import { buildLevel } from '../engine/level/build';
import type { LevelDocument } from '../engine/level/document';
import { openingScheme, openingWindow } from '../engine/level/levers';
import type { Registry } from '../engine/registry/registry';
import { PlaySession } from '../engine/runtime/play-session';
import type { PlayUpdate } from '../engine/runtime/protocol';

/** What a runtime's `open` gives. */
export type Opening = PlayUpdate | BoardUpdate;

export async function openingOf(
  document: LevelDocument | BoardDocument,
  { mechanics, rulesets }: Record<'mechanics' | 'rulesets', Registry>,
): Promise<Opening> {
  if (document.kind === 'board') return createBoardRuntime(rulesets, async () => {}).open(document);
  const built = buildLevel(document, mechanics);
  return new PlaySession(built, openingWindow(document), openingScheme(document)).update();
}
