// A drag of the selection, or of one of its handles. It is one undo entry.
import type { JsonEdit } from '../../../engine/document/edit';
import type { LevelDocument } from '../../../engine/level/document';
import { toWorld, turnVector, addQuarters } from '../../../engine/level/frame';
import type { Point, Rect } from '../../../engine/maths/geometry';
import { useStudio } from '../../store';
import { freeGoal, hostUnder, standGoal } from '../gestures/goal';
import { moveAll } from '../gestures/move';
import { pulled, type Grip } from '../gestures/reshape';
import { alignments, snapMove, type Alignment, type Surroundings } from '../gestures/snap';
import { reshape, restOf, targetsOf, type Target } from '../gestures/target';
import { notify } from '../stage-store';
import { selectedNow } from './commands';
import type { Drag } from './press';
import { frameOf, moveInOwnFrame, rectBeside, type Viewpoint } from './viewpoint';

/** In screen pixels. */
const SNAP_TOLERANCE = 4;
const NOTHING_AROUND: Surroundings = { others: [], tolerance: 0 };

export interface DragFeedback {
  grip: Grip;
  alignments: Alignment[];
}

const alongOneAxis = ({ x, y }: Point): Point => (Math.abs(x) >= Math.abs(y) ? { x, y: 0 } : { x: 0, y });

function surroundingsOf(view: Viewpoint, level: LevelDocument, held: Target, moving: Target[]): Surroundings {
  const { outline } = useStudio.getState();
  const { laid, pointer } = held;
  const [targets, isMoving] = [targetsOf(level), new Set(moving)];
  const sweep = outline?.steps.find((step) => step.pointer === pointer)?.sweep;
  const isJumpChanged = laid && !isMoving.has(targets[laid.number - 1]);
  const isRuled = outline && sweep && isJumpChanged && !laid.isAssisted && !laid.step.catch;
  return {
    others: targets
      .filter((other) => !isMoving.has(other) && !other.fixedBecause)
      .map((other) => rectBeside(view, held, other)),
    tolerance: SNAP_TOLERANCE / view.scale,
    ...(isRuled && { reach: { rules: outline, jump: { ...laid, sweep } } }),
  };
}

const isGoalToken = ({ kind, grips }: Target): boolean => kind === 'goal' && grips.length === 0;

function movedInWorld(held: Target, by: Point): Point {
  return turnVector(by, addQuarters(0, -held.quarter));
}

/** The edits that stand the goal on the platform that it has been dragged to, if there is one. */
function settleGoal(view: Viewpoint, level: LevelDocument, goal: Target, by: Point): JsonEdit[] | undefined {
  const rect = pulled(restOf(goal, view.window), 'body', movedInWorld(goal, by), 0);
  const host = hostUnder(level, rect, view.window);
  return host === undefined ? undefined : standGoal(level, host);
}

/** The primary selection is the one that is held, and that snaps. By its body, the rest go with it. */
export function beginDrag(
  view: Viewpoint,
  grip: Grip,
  report: (feedback: DragFeedback) => void,
): Drag | undefined {
  const { level, selected = [], primary: held } = selectedNow() ?? {};
  if (!level || !held) return undefined;
  const moving = grip === 'body' ? selected : [held];
  const isAlone = moving.length === 1;
  if (grip === 'body' && isAlone && held.fixedBecause) return void notify(held.fixedBecause);

  const surroundings = surroundingsOf(view, level, held, moving);
  const { w, h } = frameOf(view);
  // However far the pointer strays, the block stays near enough to be found again.
  const limited = (px: number, side: number): number => Math.max(-side, Math.min(side, px / view.scale));
  const editsFor = (by: Point, rect: Rect, carry: boolean): JsonEdit[] => {
    if (!isAlone) return moveAll(level, moving, movedInWorld(held, by), carry);
    if (held.standsOn) return freeGoal(level, held, toWorld(rect, level.reference, held.quarter));
    return reshape(level, held, rect, carry);
  };

  const { update, commit, cancel } = useStudio.getState().beginEdit();
  return {
    commit,
    cancel,
    moveBy(screen, { altKey, shiftKey, ctrlKey, metaKey }) {
      const shown = { x: limited(screen.x, w), y: limited(screen.y, h) };
      const free = moveInOwnFrame(view, held, shiftKey ? alongOneAxis(shown) : shown);
      const snaps = !ctrlKey && !metaKey;
      const settled = snaps && isAlone && isGoalToken(held) ? settleGoal(view, level, held, free) : undefined;
      const around = snaps && !settled ? surroundings : NOTHING_AROUND;
      const by = snapMove(held.rect, grip, free, around);
      const rect = pulled(held.rect, grip, by, held.smallest);
      update(settled ?? editsFor(by, rect, altKey));
      report({ grip, alignments: alignments(rect, grip, around.others) });
    },
  };
}
