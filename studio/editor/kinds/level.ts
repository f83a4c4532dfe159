import { Footprints } from 'lucide-react';
import { lazy } from 'react';
import type { LevelDocument } from '../../engine/level/document';
import { levelSchema } from '../../engine/registry/level-schema';
import { Inspector } from '../inspector/Inspector';
import { Trail } from '../inspector/Trail';
import { PartList } from '../sidebar/PartList';
import { LevelThumbnail } from '../sidebar/LevelThumbnail';
import { Stage } from '../stage/Stage';
import { GhostScrubber } from '../verdict/GhostScrubber';
import { summarise } from '../verdict/summary';
import type { DocumentKind } from './document-kind';
import { startLevels } from './level-engine';
import { once } from './once';

export const levelKind: DocumentKind = {
  icon: Footprints,
  start: once(startLevels),
  template: (identity): LevelDocument => ({
    kind: 'level',
    version: 1,
    ...identity,
    reference: { w: 1000, h: 560 },
    start: { x: 80, up: 0 },
    steps: [
      { rise: 56, gap: 64, w: 140 },
      { rise: 48, gap: 70, w: 120 },
      { rise: 60, gap: 58, w: 120 },
    ],
  }),
  create: 'newLevel',
  commands: ['play', 'stop', 'view1d', 'view2d', 'view3d', 'revert'],
  schema: async ({ mechanics }) => levelSchema(mechanics),
  verdict: summarise,
  Thumbnail: LevelThumbnail,
  Parts: PartList,
  Stage,
  VerdictTools: GhostScrubber,
  Trail,
  Inspector,
  Sharing: lazy(async () => ({ default: (await import('../share/LevelSharing')).LevelSharing })),
};
