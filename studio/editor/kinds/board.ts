// All but the verdict's words is fetched when first used, so that a level waits for none of it.
import { Hexagon } from 'lucide-react';
import { lazy } from 'react';
import type { BoardDocument } from '../../engine/board/document';
import { PaintedThumbnail } from '../sidebar/PaintedThumbnail';
import { summariseBoard } from '../verdict/board-summary';
import { loadBoardExamples } from '../workspace/board-examples';
import type { DocumentKind } from './document-kind';
import { once } from './once';
import { startRecipes } from './recipe';

const panels = (): Promise<typeof import('../board/panels')> => import('../board/panels');

async function startBoards(): Promise<void> {
  const [{ connectBoards }] = await Promise.all([
    import('../board/engine'),
    startRecipes(),
    loadBoardExamples(),
  ]);
  await connectBoards();
}

export const boardKind: DocumentKind = {
  icon: Hexagon,
  start: once(startBoards),
  template: (identity): BoardDocument => ({ kind: 'board', version: 1, ...identity, ruleset: 'marbles' }),
  create: 'newBoard',
  commands: ['play', 'stop', 'view1d', 'view2d', 'view3d', 'revert'],
  schema: async ({ rulesets }) => (await import('../../engine/registry/board-schema')).boardSchema(rulesets),
  verdict: summariseBoard,
  Thumbnail: PaintedThumbnail,
  Parts: lazy(async () => ({ default: (await panels()).BoardParts })),
  Stage: lazy(async () => ({ default: (await import('../board/stage/BoardStage')).BoardStage })),
  Trail: lazy(async () => ({ default: (await panels()).BoardTrail })),
  Inspector: lazy(async () => ({ default: (await panels()).BoardInspector })),
  Sharing: lazy(async () => ({ default: (await import('../share/BoardSharing')).BoardSharing })),
};
