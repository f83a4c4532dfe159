import type { Quarter, Scheme } from '../../../engine/level/document';
import { addQuarters, frameSize, toFrame, toWorld } from '../../../engine/level/frame';
import { centreOf, type Point, type Rect, type Size } from '../../../engine/maths/geometry';
import { wholeOf, within } from '../../sight';
import { element, setAttribute, setText } from '../element';
import { createHandles, type Handles } from './handles';
import { placeWindow, type Lens, type Pin, type Placement } from './placement';

const GLIDE: KeyframeAnimationOptions = { duration: 320, easing: 'cubic-bezier(.3, 0, .1, 1)' };
const NO_SIZE = { w: 0, h: 0 };
const NOWHERE = wholeOf(NO_SIZE);

export interface Framing {
  window: Size;
  opening: Size;
  quarter: Quarter;
  scheme: Scheme;
  resizable: boolean;
  /** A point of the world to keep in sight on a small screen. */
  follow?: Point;
  /** The part of the world that the frame holds, in a level that scrolls. Otherwise it holds it all. */
  screen?: Rect;
  lens?: Lens;
}

/** What the view is to draw. */
export interface Crop {
  sight: Rect;
  pixels: Size;
}

/** `held` is the part of the world in the frame, and `size` is that upright. */
type Shown = Framing & Placement & { held: Rect; size: Size; pinned: boolean };

/** Where a point of the world is in the area. */
function placeOf(point: Point, { x, y, scale, held, quarter }: Shown): Point {
  const upright = toFrame({ x: point.x - held.x, y: point.y - held.y, ...NO_SIZE }, held, quarter);
  return { x: x + upright.x * scale, y: y + upright.y * scale };
}

/** What lies under a rectangle of the area. */
function worldUnder({ x, y, w, h }: Rect, shown: Shown): Rect {
  const { scale, held, quarter } = shown;
  const upright = { x: (x - shown.x) / scale, y: (y - shown.y) / scale, w: w / scale, h: h / scale };
  const rect = toWorld(upright, held, quarter);
  return { ...rect, x: rect.x + held.x, y: rect.y + held.y };
}

/** Sizes are the world's. */
export interface FrameListener {
  resize(window: Size): void;
  nudge(by: Size): void;
  /** The frame needs to be shown again. */
  moved(): void;
}

/** The window that holds the view: scaled to fit, and turned so that gravity points down the screen. */
export class WindowFrame {
  readonly view = element('div', { class: 'pp-view' });
  readonly overlay = element('div', { class: 'pp-overlay' });
  readonly area = element('div', { class: 'pp-area' });
  visible = NOWHERE;

  private readonly readout = element('span', { class: 'pp-size' });
  private readonly zoom = element('span', { class: 'pp-zoom' });
  private readonly bar = element('div', { class: 'pp-bar' }, element('i'), this.readout, this.zoom);
  private readonly world = element('div', { class: 'pp-world' }, this.view, this.overlay);
  private readonly frame = element('div', { class: 'pp-frame', hidden: '' }, this.bar, this.world);
  private readonly handles: Handles;
  private readonly observer: ResizeObserver;
  private areaSize: Size | undefined;
  private pin: Pin | undefined;
  private shown: Shown;

  constructor(listener: FrameListener) {
    const nothing = { window: NO_SIZE, opening: NO_SIZE, size: NO_SIZE, held: NOWHERE, resizable: false };
    this.shown = { ...nothing, quarter: 0, scheme: 'dark', x: 0, y: 0, scale: 1, pinned: false };
    this.handles = createHandles({
      grab: (side) => this.grab(side),
      drag: (size) => listener.resize(frameSize(size, this.shown.quarter)),
      nudge: ({ x, y }) => listener.nudge(frameSize({ w: x, h: y }, this.shown.quarter)),
      release: () => {
        this.pin = undefined;
        listener.moved();
      },
    });
    this.frame.append(this.handles.element);
    this.area.append(this.frame);
    this.observer = new ResizeObserver(([{ contentRect }]) => {
      this.areaSize = { w: contentRect.width, h: contentRect.height };
      listener.moved();
    });
    this.observer.observe(this.area);
  }

  get scale(): number {
    return this.shown.scale;
  }

  show(framing: Framing): Crop {
    const { window, quarter, resizable, follow, screen, lens } = framing;
    const held = screen ?? wholeOf(window);
    const size = frameSize(held, quarter);
    const request = {
      area: this.areaSize ?? { w: this.area.clientWidth, h: this.area.clientHeight },
      size,
      opening: frameSize(screen ?? framing.opening, quarter),
      resizable,
      pin: this.pin,
      follow: follow && toFrame({ x: follow.x - held.x, y: follow.y - held.y, ...NO_SIZE }, held, quarter),
    };
    const fitted = placeWindow(request);
    const before = this.shown;
    const placement = lens?.(fitted, request, quarter) ?? fitted;
    this.shown = { ...framing, ...placement, held, size, pinned: this.pin !== undefined };
    const visible = within(worldUnder(wholeOf(request.area), this.shown), held);
    if (JSON.stringify(visible) !== JSON.stringify(this.visible)) this.visible = visible;
    const crop = this.layOut();
    const refitted =
      before.resizable !== resizable ||
      !before.follow !== !follow ||
      !before.screen !== !screen ||
      (before.pinned && !this.pin);
    if (!this.frame.hidden && (before.quarter !== quarter || refitted)) this.glideFrom(before);
    this.frame.hidden = false;
    return crop;
  }

  clientToWorld(client: Point): Point {
    const { left, top } = this.area.getBoundingClientRect();
    const { x, y } = worldUnder({ x: client.x - left, y: client.y - top, ...NO_SIZE }, this.shown);
    return { x, y };
  }

  worldToClient(world: Point): Point {
    const { left, top } = this.area.getBoundingClientRect();
    const { x, y } = placeOf(world, this.shown);
    return { x: left + x, y: top + y };
  }

  dispose(): void {
    this.observer.disconnect();
  }

  private grab(side: Point): { size: Size; scale: number } {
    const { x, y, scale, size } = this.shown;
    const shares = { x: side.x < 0 ? 1 : 0, y: side.y < 0 ? 1 : 0 };
    this.pin = { scale, shares, at: { x: x + shares.x * size.w * scale, y: y + shares.y * size.h * scale } };
    return { size, scale };
  }

  private layOut(): Crop {
    const { x, y, scale, size, held, window, quarter, scheme, resizable, pinned, lens, screen } = this.shown;
    // Whole device pixels keep the view sharp.
    const ratio = devicePixelRatio;
    const snap = (length: number): number => Math.round(length * ratio) / ratio;
    const box = ({ w, h }: Size): string => `width:${snap(w * scale)}px;height:${snap(h * scale)}px`;
    const [across, down] = [snap(size.w * scale), snap(size.h * scale)];
    const corner = ['0,0', `0,${down}px`, `${across}px,${down}px`, `${across}px,0`][quarter];
    const restyle = (target: HTMLElement, css: string): void => {
      if (target.dataset.css !== css) target.style.cssText = target.dataset.css = css;
    };
    // Only a lens can make the frame much larger than the area.
    const drawn = lens ? this.visible : held;
    const along = (axis: 'x' | 'y', side: 'w' | 'h'): number[] => {
      const whole = Math.round(held[side] * scale * ratio) || 1;
      const density = whole / held[side];
      const from = Math.floor((drawn[axis] - held[axis]) * density);
      // It is worked out from the length alone, so that a pan does not resize the canvas at every step.
      const pixels = Math.min(whole - from, Math.ceil(drawn[side] * density - 1e-6) + 1) || 1;
      return [from / ratio, pixels, (Math.round(held[axis] * density) + from) / density, pixels / density];
    };
    const [left, width, sightX, sightW] = along('x', 'w');
    const [top, height, sightY, sightH] = along('y', 'h');
    const pivot = placeOf(centreOf(this.visible), this.shown);
    const origin = `transform-origin:${pivot.x - x}px ${pivot.y - y}px`;
    restyle(this.frame, `${box(size)};translate:${snap(x)}px ${snap(y)}px;${origin}`);
    restyle(this.world, `${box(held)};transform:translate(${corner}) rotate(${-90 * quarter}deg)`);
    restyle(this.view, `left:${left}px;top:${top}px;width:${width / ratio}px;height:${height / ratio}px`);
    restyle(this.overlay, `width:${window.w}px;height:${window.h}px;scale:${scale};--pp-scale:${scale}`);
    this.overlay.style.translate = `${-held.x * scale}px ${-held.y * scale}px`;
    setAttribute(this.frame, 'data-following', !!screen);
    setAttribute(this.frame, 'data-scheme', scheme);
    setAttribute(this.frame, 'data-quarter', quarter);
    setAttribute(this.frame, 'data-dragging', pinned);
    setText(this.readout, `${held.w} × ${held.h}`);
    setText(this.zoom, `${Math.round(scale * 100)}%`);
    this.handles.element.hidden = !resizable;
    this.handles.describe(size, quarter % 2 === 1);
    return { sight: { x: sightX, y: sightY, w: sightW, h: sightH }, pixels: { w: width, h: height } };
  }

  /** The frame is already where it belongs, and the view at its final size: only a transform is animated. */
  private glideFrom(before: Shown): void {
    if (matchMedia('(prefers-reduced-motion: reduce)').matches) return;
    const now = this.shown;
    const turns = addQuarters(now.quarter, -before.quarter);
    const [was, is] = [before, now].map((shown) => placeOf(centreOf(this.visible), shown));
    const degrees = turns === 3 ? -90 : 90 * turns;
    const from = `translate(${was.x - is.x}px,${was.y - is.y}px) rotate(${degrees}deg) scale(${before.scale / now.scale})`;
    // Added to any glide still under way, so that a second turn does not jump.
    const transform = [from, 'translate(0,0) rotate(0deg) scale(1)'];
    this.frame.animate({ transform }, { ...GLIDE, composite: 'accumulate' });
    if (turns)
      for (const chrome of [this.bar, this.handles.element]) chrome.animate({ opacity: [0, 0, 1] }, GLIDE);
  }
}
