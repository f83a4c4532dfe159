// The first window's side of a game in two: it keeps the second window and the second pane in one place.
import type { Scene } from '../../engine/level/snapshot';
import type { Point, Rect } from '../../engine/maths/geometry';
import type { Picture } from '../level-view';
import { controlOf } from '../play/input/keyboard';
import { openChannel, type Channel, type Message } from './channel';
import type { PaneHost } from './host';
import { chromeOf, contentCorner, snapped } from './screen';
import { mountSecondWindow } from './second-window';

const POLL_MS = 50;
/** A window that has not moved for this long has been let go of. */
const LET_GO_MS = 500;
/** A window that has not answered by then cannot hear the channel. */
const HELLO_MS = 4000;
/** On the screen. It covers two borders, and an unsteady hand. */
const SNAP_PX = 20;

export type LinkEnd = 'blocked' | 'closed';

const isSame = (a: object | undefined, b: object | undefined): boolean =>
  JSON.stringify(a) === JSON.stringify(b);

export class WindowLink {
  private readonly channel: Channel;
  private readonly lifetime = new AbortController();
  private readonly heldKeys = new Set<string>();
  private readonly openedMs = performance.now();
  private page: Document | undefined;
  private hasAnswered = false;
  private picture: Picture | undefined;
  private sentScene: Scene | undefined;
  /** On the screen: the two windows' contents, and where the second was last told to be. */
  private ownCorner = contentCorner(window);
  private otherCorner: Point | undefined;
  private placed: Rect | undefined;
  /** While a hand leads: when it, or the pane after it, last moved. Otherwise the window follows the pane. */
  private draggedMs: number | undefined;

  /** Undefined if the browser will not open a window. Call it from a click. */
  static open(
    host: PaneHost,
    movePane: (to: Point) => void,
    onEnd: (why: LinkEnd) => void,
    { w, h }: Rect,
  ): WindowLink | undefined {
    const size = `width=${Math.round(w * host.frame.scale)},height=${Math.round(h * host.frame.scale)}`;
    // A blank window needs no address, so this works on any site and from a file.
    const other = window.open('', '', `popup,${size}`);
    return other ? new WindowLink(host, other, movePane, onEnd) : undefined;
  }

  private constructor(
    private readonly host: PaneHost,
    private readonly other: Window,
    private readonly movePane: (to: Point) => void,
    private readonly onEnd: (why: LinkEnd) => void,
    private readonly name = `playproof:1:panes:${crypto.getRandomValues(new Uint32Array(4)).join('-')}`,
  ) {
    const { signal } = this.lifetime;
    this.channel = openChannel(window, name, (message) => this.receive(message));
    const timer = setInterval(() => this.poll(), POLL_MS);
    signal.addEventListener('abort', () => clearInterval(timer));
    // The second window cannot outlive the simulation that it shows.
    addEventListener('pagehide', () => this.end('closed'), { signal });
  }

  show(picture: Picture): void {
    const { scene, snapshot, events, ghost, rewinding } = picture;
    const before = this.picture?.snapshot;
    this.picture = picture;
    const changes = { ...(scene !== this.sentScene && { scene }), snapshot, events, ghost, rewinding };
    this.channel.post({ type: 'show', ...changes });
    this.sentScene = scene;
    // A retry, a rewind or a checkpoint takes the window back with the pane.
    if (before && snapshot.tick < before.tick - 1) this.draggedMs = undefined;
    if (this.draggedMs !== undefined && !isSame(before?.panes, snapshot.panes))
      this.draggedMs = performance.now();
    this.placeWindow();
  }

  close(): void {
    this.lifetime.abort();
    this.releaseKeys();
    this.channel.close();
    this.other.close();
  }

  private end(why: LinkEnd): void {
    this.close();
    this.onEnd(why);
  }

  private poll(): void {
    const nowMs = performance.now();
    if (this.other.closed) return this.end('closed');
    try {
      // A reload leaves it blank again.
      if (this.other.document !== this.page && this.other.document.body) {
        this.page = this.other.document;
        mountSecondWindow(this.other, this.name, () => this.picture?.dressing);
      }
    } catch {
      // It has been sent to another site, or this page may not script it.
      return this.end(this.hasAnswered ? 'closed' : 'blocked');
    }
    if (!this.hasAnswered && nowMs - this.openedMs > HELLO_MS) return this.end('blocked');

    const corner = contentCorner(window);
    const hasMoved = !isSame(corner, this.ownCorner);
    this.ownCorner = corner;
    if (hasMoved) this.followWindows();
    else if (this.draggedMs !== undefined && nowMs - this.draggedMs > LET_GO_MS) this.draggedMs = undefined;
    this.placeWindow();
  }

  private receive(message: Message): void {
    if (message.type === 'hello') {
      this.hasAnswered = true;
      this.sentScene = this.placed = undefined;
      this.releaseKeys();
      this.host.changed();
    } else if (message.type === 'moved') {
      this.otherCorner = message.to;
      if (message.byHand) this.followWindows();
    } else if (message.type === 'key') this.setKey(message.code, message.isDown);
    else if (message.type === 'blur') this.releaseKeys();
  }

  private setKey(code: string, isDown: boolean): void {
    const { pilot } = this.host;
    const control = controlOf(code);
    const isHeld = isDown && control !== undefined && pilot.wants(control);
    // The same holder as in this window, so that a key pressed in one may be let go in the other.
    pilot.controls.set(code, isHeld ? control : undefined);
    this.heldKeys[isHeld ? 'add' : 'delete'](code);
  }

  private releaseKeys(): void {
    for (const code of this.heldKeys) this.setKey(code, false);
  }

  /** A hand has moved either window: the pane goes to where the second now lies. */
  private followWindows(): void {
    const { otherCorner, ownCorner } = this;
    const { frame } = this.host;
    const panes = this.picture?.snapshot.panes;
    if (!panes || !otherCorner) return;
    const under = frame.clientToWorld({ x: otherCorner.x - ownCorner.x, y: otherCorner.y - ownCorner.y });
    const bars = this.other.closed ? 0 : chromeOf(this.other).y;
    this.draggedMs = performance.now();
    this.placed = undefined;
    this.movePane(snapped({ ...panes[1], ...under }, panes[0], SNAP_PX / frame.scale, bars / frame.scale));
  }

  private placeWindow(): void {
    const second = this.picture?.snapshot.panes?.[1];
    if (!second || this.draggedMs !== undefined) return;
    const { frame } = this.host;
    const { x, y } = frame.worldToClient(second);
    const { scale } = frame;
    const at = { x: this.ownCorner.x + x, y: this.ownCorner.y + y, w: second.w * scale, h: second.h * scale };
    if (!isSame(at, this.placed)) this.channel.post({ type: 'place', at: (this.placed = at) });
  }
}
