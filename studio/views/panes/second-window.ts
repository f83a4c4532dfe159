// The second window: it draws what the channel shows it, and tells the channel its keys and its place.
import { sameSize, type Point, type Rect, type Size } from '../../engine/maths/geometry';
import { Painter } from '../canvas/painter';
import { paintPanes } from '../canvas/panes';
import type { Picture } from '../level-view';
import type { Dressing } from '../palette';
import { controlOf } from '../play/input/keyboard';
import { openChannel, type Message } from './channel';
import { chromeOf, contentCorner } from './screen';
import { strings } from './strings';

/** For this long after it was told to move, a window that moves is not being dragged. */
const SETTLING_MS = 300;

/** Fills a blank window. Its theme is borrowed, since painted canvases cannot be posted. */
export function mountSecondWindow(host: Window, name: string, dressing: () => Dressing | undefined): void {
  const page = host.document;
  const canvas = page.createElement('canvas');
  page.title = `${strings.title} · ${document.title}`;
  page.documentElement.lang = document.documentElement.lang;
  page.body.style.cssText = 'margin:0;overflow:hidden;background:#0c0d18';
  canvas.style.cssText = 'display:block;width:100vw;height:100vh;object-fit:contain;object-position:0 0';
  canvas.setAttribute('role', 'img');
  canvas.setAttribute('aria-label', strings.title);
  const heading = page.createElement('h1');
  heading.style.margin = '0';
  heading.append(canvas);
  page.body.replaceChildren(page.createElement('main'));
  page.body.firstElementChild!.append(heading);

  const pen = canvas.getContext('2d')!;
  const painter = new Painter();
  const reducedMotion = host.matchMedia('(prefers-reduced-motion: reduce)');
  let shown: Omit<Picture, 'seconds'> | undefined;
  let isStale = false;
  /** Where it was last told to be. It settles from the frame that first takes it there, however late that comes. */
  let placed: { at: Rect; untilMs?: number } | undefined;
  let sized: Size | undefined;
  let reported: Point | undefined;

  function receive(message: Message): void {
    if (message.type === 'place') placed = { at: message.at };
    if (message.type !== 'show') return;
    const { scene = shown?.scene, events } = message;
    if (scene) shown = { ...message, scene, events: [...(shown?.events ?? []), ...events] };
    isStale = true;
  }
  const channel = openChannel(host, name, receive);

  function draw(nowMs: number): void {
    const sight = shown?.snapshot.panes?.[1];
    if (!shown || !sight) return;
    const scale = Math.min(host.innerWidth / sight.w, host.innerHeight / sight.h) * host.devicePixelRatio;
    const [width, height] = [sight.w, sight.h].map((px) => Math.max(1, Math.round(px * scale)));
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    const picture = { ...shown, sight, seconds: nowMs / 1000, dressing: dressing() };
    painter.paint(pen, picture, reducedMotion.matches);
    paintPanes(pen, picture, { calm: reducedMotion.matches });
    shown.events = [];
    isStale = false;
  }

  /** The move is tried on every frame while it settles: a new window does not know its own borders at first. */
  function goTo({ x, y, w, h }: Rect): void {
    const chrome = chromeOf(host);
    const size = { w: Math.round(w), h: Math.round(h) };
    // Once for each size, as the inner size lags behind the outer one, and a second try would overshoot.
    if (host.outerWidth > 0 && host.innerWidth > 0 && !(sized && sameSize(sized, size))) {
      sized = size;
      host.resizeBy(size.w - host.innerWidth, size.h - host.innerHeight);
    }
    const [left, top] = [Math.round(x - chrome.x), Math.round(y - chrome.y)];
    if (left !== host.screenX || top !== host.screenY) host.moveTo(left, top);
  }

  // No event says that a window has moved.
  function onFrame(nowMs: number): void {
    host.requestAnimationFrame(onFrame);
    const to = contentCorner(host);
    if (placed) placed.untilMs ??= nowMs + SETTLING_MS;
    if (to.x !== reported?.x || to.y !== reported.y)
      channel.post({ type: 'moved', to, byHand: !!reported && !placed });
    reported = to;
    if (placed && nowMs < placed.untilMs!) goTo(placed.at);
    else placed = undefined;
    if (isStale || painter.isBusy) draw(nowMs);
  }

  host.addEventListener('keydown', (event) => {
    if (!controlOf(event.code) || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    channel.post({ type: 'key', code: event.code, isDown: true });
  });
  host.addEventListener('keyup', ({ code }) => channel.post({ type: 'key', code, isDown: false }));
  host.addEventListener('blur', () => channel.post({ type: 'blur' }));
  host.addEventListener('resize', () => (isStale = true));
  host.requestAnimationFrame(onFrame);
  channel.post({ type: 'hello' });
}
