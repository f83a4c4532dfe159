// What every 3D view of a board stands on: the context, the lamps, and frames on demand.
import { Scene, WebGLRenderer } from 'three';
import type { Dressing } from '../../board-view';
import { openHolder } from '../../board/holder';
import type { Camera } from '../../table-view';
import { openClearContext, release } from './context';
import { FramePacer } from './frame-pacer';
import { followGestures, type GestureListener } from './gestures';
import { KEY_BEARING, Lamps } from './lamps';
import { lensFor, turntableOf } from './orbit';
import { Sketches } from './sketch';
import { STRINGS } from './strings';
import type { Subject } from './subject';

export interface Shot<Picture> {
  picture: Picture;
  camera: Camera;
  /** Whether another frame must follow. */
  isMoving: boolean;
}

/** With no GPU, a moving picture gets few pixels, and a still one gets extra in place of antialiasing. */
interface SoftwareBudget {
  moving: number;
  still: number;
  /** Whether a moving picture also gets plain light. */
  isSketched: boolean;
}

export interface Director<Picture> extends GestureListener {
  createSubject(lamps: Lamps, isSoftware: boolean): Subject<Picture>;
  budget: SoftwareBudget;
  /** Called once for each frame. */
  shotAt(nowMs: number): Shot<Picture> | undefined;
}

export interface Stage {
  element: HTMLElement;
  dress(dressing: Dressing): void;
  /** Asks for a frame. */
  refresh(): void;
  dispose(): void;
}

function pixelRatio(cssPixels: number, software: SoftwareBudget | undefined, isStill: boolean): number {
  if (!software) return Math.min(2, Math.max(1.5, devicePixelRatio));
  return Math.min(isStill ? 2 : 1, Math.sqrt(software[isStill ? 'still' : 'moving'] / cssPixels));
}

function noticeOf(text: string): HTMLElement {
  const notice = Object.assign(document.createElement('p'), { textContent: text, role: 'status' });
  notice.style.cssText =
    'display:grid;place-content:center;box-sizing:border-box;height:100%;margin:0;padding:24px;text-align:center';
  return notice;
}

/** Where there is no WebGL, the stage says so and draws nothing. */
export function openStage<Picture>(container: HTMLElement, director: Director<Picture>): Stage {
  const opened = openClearContext();
  if (!opened) {
    const element = container.appendChild(noticeOf(STRINGS.noWebgl));
    element.ariaBusy = 'false';
    return { element, dress() {}, refresh() {}, dispose: () => element.remove() };
  }
  const { gl, isSoftware } = opened;
  const canvas = gl.canvas as HTMLCanvasElement;
  canvas.style.cssText = 'position:absolute;inset:0;width:100%;height:100%';
  const renderer = new WebGLRenderer({ canvas, context: gl, alpha: true });

  const lamps = new Lamps();
  const sketches = new Sketches(lamps.gel);
  const subject = director.createSubject(lamps, isSoftware);
  const scene = Object.assign(new Scene(), { environment: lamps.environment }).add(subject.group);
  const pacer = new FramePacer(gl, isSoftware, render, () => gestures.isSteering());
  const holder = openHolder(container, canvas, refresh);
  const { element, signal } = holder;
  const gestures = followGestures(element, director, signal);
  let dressing: Dressing | undefined;

  function render(isStill: boolean): void {
    const { clientWidth: width, clientHeight: height } = element;
    if (!dressing || width * height === 0) return;
    const shot = director.shotAt(performance.now());
    if (!shot) return;
    const bearing = KEY_BEARING + subject.group.rotation.copy(turntableOf(shot.camera)).y;
    const toLamp = { x: Math.cos(bearing), y: Math.sin(bearing) };
    const hull = subject.show({ dressing, picture: shot.picture, toLamp, isDraft: !isStill });
    lamps.setNight(dressing.theme.recipe.isNight);
    const ratio = pixelRatio(width * height, isSoftware ? director.budget : undefined, isStill);
    const [across, down] = [width, height].map((side) => Math.ceil(side * ratio));
    if (canvas.width !== across || canvas.height !== down) renderer.setSize(across, down, false);
    const expose = (): void => renderer.render(scene, lensFor(shot.camera, hull, width / height));
    if (!isStill && director.budget.isSketched) sketches.draw(scene, expose);
    else expose();
    if (shot.isMoving) pacer.request();
    else if (isStill) holder.setBusy(false);
  }

  function refresh(): void {
    if (signal.aborted || gl.isContextLost()) return;
    holder.setBusy(true);
    pacer.request();
  }

  const lostNotice = noticeOf(STRINGS.contextLost);
  function onContextChange(): void {
    const isLost = gl.isContextLost();
    canvas.style.visibility = isLost ? 'hidden' : '';
    if (isLost) {
      pacer.stop();
      element.append(lostNotice);
    } else lostNotice.remove();
    refresh();
  }
  for (const type of ['webglcontextlost', 'webglcontextrestored'])
    canvas.addEventListener(type, onContextChange, { signal });

  return {
    element,
    refresh,
    dress(next) {
      dressing = next;
      refresh();
    },
    dispose() {
      if (signal.aborted) return;
      holder.dispose();
      pacer.stop();
      for (const part of [subject, sketches, lamps, renderer]) part.dispose();
      release(gl);
    },
  };
}
