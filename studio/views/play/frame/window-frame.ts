import type { Quarter, Scheme } from '../../../engine/level/document';
import { addQuarters, frameSize, toFrame, toWorld } from '../../../engine/level/frame';
import type { Point, Rect, Size } from '../../../engine/maths/geometry';
import { element, setAttribute, setText } from '../element';
import { createHandles, type Handles } from './handles';
import { placeWindow, type Pin, type Placement } from './placement';

const GLIDE: KeyframeAnimationOptions = { duration: 320, easing: 'cubic-bezier(.3, 0, .1, 1)' };
const NO_SIZE = { w: 0, h: 0 };

export interface Framing {
  window: Size;
  opening: Size;
  quarter: Quarter;
  scheme: Scheme;
  resizable: boolean;
  /** A point of the world to keep in sight on a small screen. */
  follow: Point | undefined;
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
  visible: Rect = { x: 0, y: 0, ...NO_SIZE };

  private readonly readout = element('span', { class: 'pp-size' });
  private readonly zoom = element('span', { class: 'pp-zoom' });
  private readonly bar = element('div', { class: 'pp-bar' }, element('i'), this.readout, this.zoom);
  private readonly world = element('div', { class: 'pp-world' }, this.view, this.overlay);
  private readonly frame = element('div', { class: 'pp-frame', hidden: '' }, this.bar, this.world);
  private readonly handles: Handles;
  private readonly observer: ResizeObserver;
  private areaSize: Size | undefined;
  private pin: Pin | undefined;
  private shown: Framing & Placement & { size: Size; pinned: boolean };

  constructor(listener: FrameListener) {
    const nothing = { window: NO_SIZE, opening: NO_SIZE, size: NO_SIZE, resizable: false, follow: undefined };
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

  show(framing: Framing): void {
    const { window, quarter, resizable, follow } = framing;
    const size = frameSize(window, quarter);
    const placement = placeWindow({
      area: this.areaSize ?? { w: this.area.clientWidth, h: this.area.clientHeight },
      size,
      opening: frameSize(framing.opening, quarter),
      resizable,
      pin: this.pin,
      follow: follow && toFrame({ ...follow, ...NO_SIZE }, window, quarter),
    });
    const before = this.shown;
    this.shown = { ...framing, ...placement, size, pinned: this.pin !== undefined };
    if (window.w !== this.visible.w || window.h !== this.visible.h) this.visible = { x: 0, y: 0, ...window };
    this.layOut();
    const refitted =
      before.resizable !== resizable || !before.follow !== !follow || (before.pinned && !this.pin);
    if (!this.frame.hidden && (before.quarter !== quarter || refitted)) this.glideFrom(before);
    this.frame.hidden = false;
  }

  clientToWorld(client: Point): Point {
    const { x, y, scale, window, quarter } = this.shown;
    const { left, top } = this.area.getBoundingClientRect();
    const upright = { x: (client.x - left - x) / scale, y: (client.y - top - y) / scale, ...NO_SIZE };
    const world = toWorld(upright, window, quarter);
    return { x: world.x, y: world.y };
  }

  worldToClient(world: Point): Point {
    const { x, y, scale, window, quarter } = this.shown;
    const { left, top } = this.area.getBoundingClientRect();
    const upright = toFrame({ ...world, ...NO_SIZE }, window, quarter);
    return { x: left + x + upright.x * scale, y: top + y + upright.y * scale };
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

  private layOut(): void {
    const { x, y, scale, size, window, quarter, scheme, resizable, pinned } = this.shown;
    // Whole device pixels keep the view sharp.
    const snap = (length: number): number => Math.round(length * devicePixelRatio) / devicePixelRatio;
    const box = ({ w, h }: Size): string => `width:${snap(w * scale)}px;height:${snap(h * scale)}px`;
    const [across, down] = [snap(size.w * scale), snap(size.h * scale)];
    const corner = ['0,0', `0,${down}px`, `${across}px,${down}px`, `${across}px,0`][quarter];
    const restyle = (target: HTMLElement, css: string): void => {
      if (target.dataset.css !== css) target.style.cssText = target.dataset.css = css;
    };
    restyle(this.frame, `${box(size)};translate:${snap(x)}px ${snap(y)}px`);
    restyle(this.world, `${box(window)};transform:translate(${corner}) rotate(${-90 * quarter}deg)`);
    restyle(this.overlay, `width:${window.w}px;height:${window.h}px;scale:${scale};--pp-scale:${scale}`);
    setAttribute(this.frame, 'data-scheme', scheme);
    setAttribute(this.frame, 'data-quarter', quarter);
    setAttribute(this.frame, 'data-dragging', pinned);
    setText(this.readout, `${window.w} × ${window.h}`);
    setText(this.zoom, `${Math.round(scale * 100)}%`);
    this.handles.element.hidden = !resizable;
    this.handles.describe(size, quarter % 2 === 1);
  }

  /** The frame is already where it belongs, and the view at its final size: only a transform is animated. */
  private glideFrom(before: WindowFrame['shown']): void {
    if (matchMedia('(prefers-reduced-motion: reduce)').matches) return;
    const now = this.shown;
    const turns = addQuarters(now.quarter, -before.quarter);
    const dx = before.x - now.x + (before.size.w * before.scale - now.size.w * now.scale) / 2;
    const dy = before.y - now.y + (before.size.h * before.scale - now.size.h * now.scale) / 2;
    const degrees = turns === 3 ? -90 : 90 * turns;
    const from = `translate(${dx}px,${dy}px) rotate(${degrees}deg) scale(${before.scale / now.scale})`;
    // Added to any glide still under way, so that a second turn does not jump.
    const transform = [from, 'translate(0,0) rotate(0deg) scale(1)'];
    this.frame.animate({ transform }, { ...GLIDE, composite: 'accumulate' });
    if (turns)
      for (const chrome of [this.bar, this.handles.element]) chrome.animate({ opacity: [0, 0, 1] }, GLIDE);
  }
}
