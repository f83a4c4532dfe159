import type { ReactNode } from 'react';
import type { LevelDocument } from '../../../engine/level/document';
import type { GameSurface } from '../../../views/play';
import type { StudioState } from '../../store';
import type { Target } from '../gestures/target';
import type { Viewpoint } from '../overlay/viewpoint';
import { onDemand } from './on-demand';

export interface ToolLayerProps {
  surface: GameSurface;
  view: Viewpoint;
  level: LevelDocument;
  outline: NonNullable<StudioState['outline']>;
  targets: readonly Target[];
  selected: Target | undefined;
  isDragging: boolean;
}

const Layer = onDemand(async () => (await import('./layer/Layer')).Layer);

/** What the tools draw over the level: previews, pins, handles, rulers and the labels of ghosts. */
export const ToolLayer = (props: ToolLayerProps): ReactNode => <Layer {...props} />;
