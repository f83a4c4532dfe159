import { Footprints } from 'lucide-react';
import { lazy } from 'react';
import { levelSchema } from '../../engine/registry/level-schema';
import { Trail } from '../inspector/Trail';
import { deferred } from '../shell/deferred';
import { LevelThumbnail } from '../sidebar/LevelThumbnail';
import { Stage } from '../stage/Stage';
import { GhostScrubber } from '../verdict/GhostScrubber';
import { summarise } from '../verdict/summary';
import type { DocumentKind } from './document-kind';
import { startLevels } from './level-engine';
import { once } from './once';
import { PLAIN } from './plain';

export const levelKind: DocumentKind = {
  icon: Footprints,
  start: once(startLevels),
  template: PLAIN.level,
  create: 'newLevel',
  commands: ['play', 'stop', 'view1d', 'view2d', 'view3d', 'revert'],
  schema: async ({ mechanics }) => levelSchema(mechanics),
  verdict: summarise,
  Thumbnail: LevelThumbnail,
  Parts: deferred(() => import('../sidebar/PartList'), 'PartList'),
  Stage,
  VerdictTools: GhostScrubber,
  Trail,
  Inspector: deferred(() => import('../inspector/Inspector'), 'Inspector'),
  Sharing: lazy(async () => ({ default: (await import('../share/LevelSharing')).LevelSharing })),
};
