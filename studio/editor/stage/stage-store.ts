// What the stage and the verdict bar share, and no document holds.
import { create } from 'zustand';
import type { LevelDocument, Witness } from '../../engine/level/document';
import type { GameSurface, SurfaceStatus } from '../../views/play';
import type { Placeholder } from '../store/stand-in';
import type { StageCamera } from './camera/stage-camera';

const NOTICE_MS = 4000;

/** A run that is watched in place of the proof's. */
export interface GuestRun {
  witness: Witness;
  /** As in "Pause the …". */
  name: string;
  wins: boolean;
  /** The variant of the open level that it is played on. */
  level?: LevelDocument;
}

interface StageState {
  surface: GameSurface | undefined;
  /** The author's pan and zoom, once its code has come. */
  camera: StageCamera | undefined;
  /** A new object on every frame of a run, so select single fields. */
  status: SurfaceStatus | undefined;
  /** Why the last gesture did nothing. */
  notice: string | undefined;
  /** The plugins' parts that the surface is without. */
  placeholders: Placeholder[];
  guest: GuestRun | undefined;
  /** Another run is drawn on the stage, which the solver's route would only confuse. */
  isRouteReplaced: boolean;
  dragging: boolean;
  /** The drag is of one block in a long level, and its marks are on a canvas. */
  isSketched: boolean;
  showRoute: boolean;
  showHidden: boolean;
}

export const useStage = create<StageState>(() => ({
  surface: undefined,
  camera: undefined,
  status: undefined,
  notice: undefined,
  placeholders: [],
  guest: undefined,
  isRouteReplaced: false,
  dragging: false,
  isSketched: false,
  showRoute: true,
  showHidden: true,
}));

let noticeTimer: ReturnType<typeof setTimeout> | undefined;

export function notify(notice: string): void {
  useStage.setState({ notice });
  clearTimeout(noticeTimer);
  noticeTimer = setTimeout(() => useStage.setState({ notice: undefined }), NOTICE_MS);
}
