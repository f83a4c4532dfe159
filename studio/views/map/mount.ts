import { hexAt, hexCentre, hexKey, type Hex } from '../../engine/board/hex';
import type { CellWindow } from '../../engine/board/snapshot';
import type { Point, Rect, Size } from '../../engine/maths/geometry';
import { openHolder } from '../board/holder';
import { newSheet } from '../canvas/pen';
import { isLarge, type TableListener, type TablePicture, type TableView } from '../table-view';
import { createControls } from './controls';
import { followGestures, ZOOM_STEP } from './gestures';
import { MapPainter } from './map-painter';
import { STRINGS } from './strings';
import {
  approached,
  bounded,
  extentOf,
  fitted,
  including,
  lensOf,
  windowOf,
  zoomedAt,
  type Viewport,
} from './viewport';

/** With the lattice on, or drags left, it is an editor's: it has no buttons, and does not follow the focus. */
export interface MapView extends TableView {
  /** Faint cells where there are none, past the edges too. `cellAt` then names them, and taps reach them. */
  setLattice(isOn: boolean): void;
  /** Leaves one finger and the left button to the owner, with no taps. */
  leaveDrags(isOn: boolean): void;
  /** For cells of `scene.grid` that were changed in place. */
  patch(cells: readonly Hex[]): void;
  /** Shows the whole board. */
  fit(): void;
  /** About the middle. A factor over 1 goes nearer. */
  zoom(factor: number): void;
  /** Brings a cell to the middle, near enough to play. */
  centreOn(cell: Hex): void;
  /** Keeps the view still when each cell's coordinates grow by `q` and `r`. Call it with the `draw` of that scene. */
  shift(q: number, r: number): void;
}

/** CSS px between neighbours, where a large board opens. */
const WALKING_PITCH = 46;
/** The focus roams this share of the screen before the view follows. */
const FOCUS_ROOM = 0.3;
/** Cells that `look` asks for beyond those in sight, so that few pans need another. */
const LOOK_MARGIN = 12;

const holds = (outer: CellWindow, inner: CellWindow): boolean =>
  inner.q >= outer.q &&
  inner.r >= outer.r &&
  inner.q + inner.width <= outer.q + outer.width &&
  inner.r + inner.height <= outer.r + outer.height;

const hasMoved = (now?: Hex, before?: Hex): now is Hex =>
  !!now && (!before || hexKey(now) !== hexKey(before));

export function mountMap(container: HTMLElement, listener: TableListener): MapView {
  const pen = newSheet(1, 1);
  const { canvas } = pen;
  const painter = new MapPainter(pen);
  const holder = openHolder(container, canvas, paint);
  const { element, signal } = holder;
  canvas.style.cssText = 'position:absolute;inset:0;width:100%;height:100%;touch-action:none';
  element.dataset.view = 'map';
  if (!container.closest('[tabindex]')) {
    Object.assign(element, { tabIndex: 0, role: 'application', ariaLabel: STRINGS.map });
    element.style.outlineOffset = '-2px';
  }
  holder.setBusy(true);

  let picture: TablePicture | undefined;
  let extent: Rect = { x: 0, y: 0, w: 0, h: 0 };
  /** Undefined until there is both a picture and room for it. */
  let view: Viewport | undefined;
  let goal: Viewport | undefined;
  let looked: CellWindow | undefined;
  /** A view that shows the whole board goes on doing so when its box is resized. */
  let isFitted = false;
  let [hasLattice, leavesDrags] = [false, false];
  let [frame, lastTime, lastScreen] = [0, 0, ''];

  const screen = (): Size => ({ w: element.clientWidth, h: element.clientHeight });
  const hasRoom = (): boolean => element.clientWidth > 0 && element.clientHeight > 0;
  const isInPlay = (): boolean => !hasLattice && !leavesDrags;
  const isCalm = (): boolean => matchMedia('(prefers-reduced-motion: reduce)').matches;

  function placed(): Viewport | undefined {
    const size = screen();
    if (view || !picture || !hasRoom()) return view;
    const { focus } = picture.snapshot;
    isFitted = !focus || !isLarge(picture.scene) || fitted(extent, size).pitch > WALKING_PITCH / 2;
    return (view = isFitted ? fitted(extent, size) : { ...hexCentre(focus!), pitch: WALKING_PITCH });
  }

  function schedule(): void {
    if (signal.aborted) return;
    holder.setBusy(true);
    frame ||= requestAnimationFrame(paint);
  }

  /** An eased change starts from where the last one was heading. */
  function steer(change: (from: Viewport) => Viewport, isEased = false): void {
    if (!placed() || !hasRoom()) return;
    const next = bounded(change((isEased && goal) || view!), extent, screen());
    if (!goal) lastTime = performance.now();
    [view, goal, isFitted] = isEased && !isCalm() ? [view, next, false] : [next, undefined, false];
    schedule();
  }

  function paint(): void {
    cancelAnimationFrame(frame);
    frame = 0;
    const [size, time] = [screen(), performance.now()];
    if (!placed() || !hasRoom()) return;
    if (isFitted && lastScreen && lastScreen !== `${size.w} ${size.h}`)
      [view, goal] = [fitted(extent, size), undefined];
    if (goal) view = approached(view!, goal, time - lastTime);
    if (view === goal) goal = undefined;
    [lastTime, lastScreen] = [time, `${size.w} ${size.h}`];

    const [w, h] = [size.w, size.h].map((side) => Math.max(1, Math.round(side * devicePixelRatio)));
    if (canvas.width !== w || canvas.height !== h) Object.assign(canvas, { width: w, height: h });
    const lens = lensOf(view!, { w, h }, devicePixelRatio);
    painter.paint(lens, time, getComputedStyle(element).color);
    controls.show(isInPlay(), picture!.snapshot.focus !== undefined);
    if (goal || painter.isMoving(time)) schedule();
    else holder.setBusy(false);

    if (!isLarge(picture!.scene)) return;
    const wanted = windowOf(lens, LOOK_MARGIN);
    if (!looked || !holds(looked, windowOf(lens, 2)) || looked.height > 2 * wanted.height)
      listener.look((looked = wanted));
  }

  function fromMiddle({ x, y }: Point): Point {
    const { left, top, width, height } = element.getBoundingClientRect();
    return { x: x - left - width / 2, y: y - top - height / 2 };
  }

  function cellAt(point: Point): Hex | undefined {
    if (!placed()) return undefined;
    const [{ x, y }, { width, height, terrains }] = [fromMiddle(point), picture!.scene.grid];
    const { q, r } = hexAt(view!.x + x / view!.pitch, view!.y + y / view!.pitch);
    const exists = q >= 0 && q < width && r >= 0 && r < height && terrains[r * width + q] !== 0;
    return exists || hasLattice ? { q, r } : undefined;
  }

  function zoom(factor: number, at?: Point, isEased?: boolean): void {
    steer((from) => zoomedAt(from, factor, at ? fromMiddle(at) : { x: 0, y: 0 }, extent, screen()), isEased);
  }

  function fit(isEased = false): void {
    if (picture) extent = extentOf(picture.scene.grid);
    steer(() => fitted(extent, screen()), isEased);
    // In a hidden box, it is done when the box shows.
    if (!hasRoom()) lastScreen = 'hidden';
    isFitted = true;
    schedule();
  }

  function keepInSight(cell: Hex, share: number, isEased: boolean): void {
    const from = goal ?? view;
    const next = from && including(from, cell, screen(), share);
    if (next && (next.x !== from.x || next.y !== from.y)) steer(() => next, isEased);
  }

  function centreOn(cell: Hex): void {
    steer(({ pitch }) => ({ ...hexCentre(cell), pitch: Math.max(pitch, WALKING_PITCH) }), true);
  }

  const controls = createControls({
    nearer: () => zoom(ZOOM_STEP, undefined, true),
    further: () => zoom(1 / ZOOM_STEP, undefined, true),
    fit: () => fit(true),
    find: () => centreOn(picture!.snapshot.focus!),
  });
  element.append(controls.element);
  followGestures(
    canvas,
    {
      pan: (dx, dy, isEased) =>
        steer(({ x, y, pitch }) => ({ x: x - dx / pitch, y: y - dy / pitch, pitch }), isEased),
      zoom,
      fit: () => fit(true),
      tap(at) {
        const cell = cellAt(at);
        if (cell) listener.tap(cell);
      },
      leavesDrags: () => leavesDrags,
    },
    signal,
  );
  // Coordinates are in the page's text colour, which follows its scheme.
  const schemes = new MutationObserver(schedule);
  schemes.observe(document.documentElement, { attributes: true });
  matchMedia('(prefers-color-scheme: dark)').addEventListener('change', schedule, { signal });

  return {
    dress(dressing) {
      painter.dress(dressing);
      schedule();
    },
    draw(next) {
      const before = picture;
      picture = next;
      painter.show(next, performance.now());
      if (next.scene !== before?.scene) {
        [extent, looked] = [extentOf(next.scene.grid), undefined];
        // An editor's view stays still from edit to edit. In play, a new scene is another board.
        if (isInPlay()) view = goal = undefined;
      }
      const { focus } = next.snapshot;
      if (isInPlay() && !isFitted && hasMoved(focus, before?.snapshot.focus))
        keepInSight(focus, FOCUS_ROOM, next.glides);
      else if (hasMoved(next.cursor, before?.cursor)) keepInSight(next.cursor, leavesDrags ? 1.1 : 0.9, true);
      schedule();
    },
    cellAt,
    pointOf(cell) {
      const [{ x, y, pitch }, centre] = [placed() ?? { x: 0, y: 0, pitch: 0 }, hexCentre(cell)];
      const origin = fromMiddle({ x: 0, y: 0 });
      return { x: (centre.x - x) * pitch - origin.x, y: (centre.y - y) * pitch - origin.y };
    },
    setLattice(isOn) {
      painter.setLattice((hasLattice = isOn));
      schedule();
    },
    leaveDrags(isOn) {
      leavesDrags = isOn;
    },
    patch(cells) {
      painter.patch(cells);
      schedule();
    },
    fit: () => fit(),
    zoom: (factor) => zoom(factor, undefined, true),
    centreOn,
    shift(q, r) {
      const by = hexCentre({ q, r });
      [view, goal] = [view, goal].map((old) => old && { ...old, x: old.x + by.x, y: old.y + by.y });
      schedule();
    },
    dispose() {
      cancelAnimationFrame(frame);
      schemes.disconnect();
      holder.dispose();
    },
  };
}
