import type { ReactNode } from 'react';
import type { LevelDocument } from '../../../engine/level/document';
import type { GameSurface } from '../../../views/play';
import type { StudioState } from '../../store';
import type { Target } from '../gestures/target';
import type { Viewpoint } from '../overlay/viewpoint';

export interface ToolLayerProps {
  surface: GameSurface;
  view: Viewpoint;
  level: LevelDocument;
  outline: NonNullable<StudioState['outline']>;
  targets: Target[];
  selected: Target | undefined;
  isDragging: boolean;
}

export const ToolLayer: (props: ToolLayerProps) => ReactNode = () => null;
