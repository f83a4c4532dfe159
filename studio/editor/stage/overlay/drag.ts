// One press of the pointer on a target. It becomes a drag, and one undo entry, once it has moved far enough.
import type { Point } from '../../../engine/maths/geometry';
import { useStudio } from '../../store';
import { pulled, type Grip } from '../gestures/reshape';
import { alignments, snapMove, type Alignment, type Surroundings } from '../gestures/snap';
import { reshape, targetAt, targetsOf } from '../gestures/target';
import { notify } from '../stage-store';
import { editableLevel } from './commands';
import { frameOf, moveInOwnFrame, rectBeside, type Viewpoint } from './viewpoint';

/** In screen pixels. */
const DRAG_THRESHOLD = 4;
const SNAP_TOLERANCE = 4;

export interface DragFeedback {
  grip: Grip;
  alignments: Alignment[];
}

type Modifiers = Pick<MouseEvent, 'altKey' | 'shiftKey' | 'ctrlKey' | 'metaKey'>;

interface Drag {
  moveBy(screen: Point, modifiers: Modifiers): DragFeedback;
  commit(): void;
  cancel(): void;
}

const alongOneAxis = ({ x, y }: Point): Point => (Math.abs(x) >= Math.abs(y) ? { x, y: 0 } : { x: 0, y });

function beginDrag(view: Viewpoint, pointer: string, grip: Grip): Drag | undefined {
  const level = editableLevel();
  const targets = level ? targetsOf(level) : [];
  const target = targetAt(targets, pointer);
  if (!level || !target) return undefined;
  if (grip === 'body' && target.fixedBecause) return void notify(target.fixedBecause);

  const { outline, beginEdit } = useStudio.getState();
  const { laid } = target;
  const sweep = outline?.steps.find((step) => step.pointer === pointer)?.sweep;
  const isRuled = outline && laid && sweep && !laid.step.assisted && !laid.step.catch;
  const others = targets.filter((other) => other !== target && !other.fixedBecause);
  const { w, h } = frameOf(view);
  const surroundings: Surroundings = {
    others: others.map((other) => rectBeside(view, target, other)),
    tolerance: SNAP_TOLERANCE / view.scale,
    ...(isRuled && { reach: { rules: outline, jump: { ...laid, sweep } } }),
  };
  // However far the pointer strays, the block stays near enough to be found again.
  const limited = (px: number, side: number): number => Math.max(-side, Math.min(side, px / view.scale));

  const { update, commit, cancel } = beginEdit();
  return {
    commit,
    cancel,
    moveBy(screen, { altKey, shiftKey, ctrlKey, metaKey }) {
      const shown = { x: limited(screen.x, w), y: limited(screen.y, h) };
      const free = moveInOwnFrame(view, target, shiftKey ? alongOneAxis(shown) : shown);
      const around = ctrlKey || metaKey ? { others: [], tolerance: 0 } : surroundings;
      const rect = pulled(target.rect, grip, snapMove(target.rect, grip, free, around), target.smallest);
      update(reshape(level, target, rect, altKey));
      return { grip, alignments: alignments(rect, grip, around.others) };
    },
  };
}

/** Follows a press until it is released or cancelled, and then reports undefined. Returns a way to cancel it. */
export function followPress(
  press: PointerEvent,
  view: Viewpoint,
  held: { pointer: string; grip: Grip },
  report: (feedback: DragFeedback | undefined) => void,
): () => void {
  const listening = new AbortController();
  let drag: Drag | undefined;
  let moved: Point = { x: 0, y: 0 };

  function end(how: 'commit' | 'cancel'): void {
    if (listening.signal.aborted) return;
    listening.abort();
    drag?.[how]();
    report(undefined);
  }

  function onMove(event: PointerEvent): void {
    if (event.pointerId !== press.pointerId) return;
    moved = { x: event.clientX - press.clientX, y: event.clientY - press.clientY };
    if (!drag && Math.hypot(moved.x, moved.y) < DRAG_THRESHOLD) return;
    drag ??= beginDrag(view, held.pointer, held.grip);
    if (drag) report(drag.moveBy(moved, event));
    else end('cancel');
  }

  function onKey(event: KeyboardEvent): void {
    if (!drag) return;
    // No shortcut may edit or play under a drag, and Alt alone would open the browser's menu.
    event.preventDefault();
    event.stopPropagation();
    if (event.key === 'Escape') end('cancel');
    else report(drag.moveBy(moved, event));
  }

  const options = { signal: listening.signal, capture: true };
  addEventListener('pointermove', onMove, options);
  addEventListener('pointerup', ({ pointerId }) => pointerId === press.pointerId && end('commit'), options);
  addEventListener(
    'pointercancel',
    ({ pointerId }) => pointerId === press.pointerId && end('cancel'),
    options,
  );
  addEventListener('keydown', onKey, options);
  addEventListener('keyup', onKey, options);
  return () => end('cancel');
}
