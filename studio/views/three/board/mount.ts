import { PerspectiveCamera, Scene, WebGLRenderer } from 'three';
import type { BoardPicture, BoardView, Dressing } from '../../board-view';
import { openHolder } from '../../board/holder';
import { openClearContext, release } from './context';
import { FramePacer } from './frame-pacer';
import { KEY_BEARING, Lamps } from './lamps';
import { aimCamera, steerOrbit, type Orbit } from './orbit';
import { STRINGS } from './strings';
import type { Subject } from './subject';

const FIELD_OF_VIEW = 24;
/** With no GPU, a moving picture gets few pixels, and a still one gets extra in place of antialiasing. */
const SOFTWARE_PIXELS = { moving: 64_000, still: 1_200_000 };

function pixelRatio(cssPixels: number, isSoftware: boolean, isStill: boolean): number {
  if (!isSoftware) return Math.min(2, Math.max(1.5, devicePixelRatio));
  return Math.min(isStill ? 2 : 1, Math.sqrt(SOFTWARE_PIXELS[isStill ? 'still' : 'moving'] / cssPixels));
}

function noticeOf(text: string): HTMLElement {
  const notice = Object.assign(document.createElement('p'), { textContent: text, role: 'status' });
  notice.style.cssText =
    'display:grid;place-content:center;box-sizing:border-box;height:100%;margin:0;padding:24px;text-align:center';
  return notice;
}

/** Where there is no WebGL, the view says so and draws nothing. */
export function mountStage(
  container: HTMLElement,
  createSubject: (lamps: Lamps, isSoftware: boolean) => Subject,
): BoardView {
  const opened = openClearContext();
  if (!opened) {
    const notice = container.appendChild(noticeOf(STRINGS.noWebgl));
    return { dress() {}, draw() {}, dispose: () => notice.remove() };
  }
  const { gl, isSoftware } = opened;
  const canvas = gl.canvas as HTMLCanvasElement;
  canvas.style.cssText = 'position:absolute;inset:0;width:100%;height:100%';
  const renderer = new WebGLRenderer({ canvas, context: gl, alpha: true });

  const lamps = new Lamps();
  const subject = createSubject(lamps, isSoftware);
  const scene = Object.assign(new Scene(), { environment: lamps.environment }).add(subject.group);
  const camera = new PerspectiveCamera(FIELD_OF_VIEW);
  const orbit: Orbit = { azimuth: 0, polar: subject.polar, zoom: 1 };
  const pacer = new FramePacer(gl, isSoftware, render, () => steering.isHeld());
  const holder = openHolder(container, canvas, refresh);
  const { element, signal } = holder;
  let dressing: Dressing | undefined;
  let picture: BoardPicture | undefined;

  function render(isStill: boolean): void {
    const { clientWidth: width, clientHeight: height } = element;
    const bearing = KEY_BEARING + orbit.azimuth;
    const toLamp = { x: Math.cos(bearing), y: Math.sin(bearing) };
    if (!dressing || width * height === 0 || !subject.show({ dressing, picture, toLamp })) return;
    lamps.setNight(dressing.theme.recipe.isNight);
    subject.group.rotation.y = orbit.azimuth;
    camera.aspect = width / height;
    aimCamera(
      camera,
      orbit,
      subject.hull.map((point) => point.clone().applyEuler(subject.group.rotation)),
    );
    const ratio = pixelRatio(width * height, isSoftware, isStill);
    const [across, down] = [width, height].map((side) => Math.ceil(side * ratio));
    if (canvas.width !== across || canvas.height !== down) renderer.setSize(across, down, false);
    renderer.render(scene, camera);
    if (isStill) holder.setBusy(false);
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
  const steering = steerOrbit(element, orbit, refresh, signal);

  return {
    dress(next) {
      dressing = next;
      refresh();
    },
    draw(next) {
      picture = next;
      refresh();
    },
    dispose() {
      if (signal.aborted) return;
      holder.dispose();
      pacer.stop();
      for (const part of [subject, lamps, renderer]) part.dispose();
      release(gl);
    },
  };
}
