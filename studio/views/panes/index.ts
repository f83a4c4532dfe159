// All that a game surface needs for a level with two panes. It is fetched for those that have them.
import type { Point } from '../../engine/maths/geometry';
import { paintPanes } from '../canvas/panes';
import { newSheet } from '../canvas/pen';
import { createBar } from './bar';
import { createGrip } from './grip';
import type { PaneHost, PaneParts } from './host';
import { lensOn } from './screen';
import { strings } from './strings';
import { WindowLink, type LinkEnd } from './window-link';

export function attachPanes(host: PaneHost): PaneParts {
  const { game, pilot, frame, forPlayer, changed } = host;
  const reducedMotion = matchMedia('(prefers-reduced-motion: reduce)');
  let link: WindowLink | undefined;

  // It lies over the 2D and the 3D view alike, since both fill their box with the play plane.
  const veil = newSheet(1, 1);
  veil.canvas.style.cssText = 'position:absolute;inset:0;width:100%;height:100%;pointer-events:none';
  veil.canvas.setAttribute('aria-hidden', 'true');

  const mayMove = (): boolean => game.allowed.movePane && pilot.listening && !game.suspended;

  function movePane(to: Point): void {
    if (!mayMove()) return;
    if (game.mode === 'stopped') game.respawn('playing');
    void game.act({ type: 'pane', to }, 'pane');
  }

  pilot.nudgePane = ({ w, h }) => {
    const second = game.shown?.current.panes?.[1];
    if (second) movePane({ x: second.x + w, y: second.y + h });
  };

  function unlink(why?: LinkEnd): void {
    link = undefined;
    if (why) host.tell(strings[why]);
    changed();
  }

  function toggleWindow(): void {
    const second = game.shown?.current.panes?.[1];
    if (link || !second) {
      link?.close();
      return unlink();
    }
    link = WindowLink.open(host, movePane, unlink, second);
    host.tell(link ? strings.opened : strings.blocked);
    changed();
  }

  const grip = createGrip(frame, movePane);
  const bar = forPlayer ? createBar(host.tray, toggleWindow) : undefined;
  host.signal.addEventListener('abort', () => link?.close());

  return {
    get framing() {
      const { panes, reference } = game.level ?? {};
      if (!link || !panes || !reference) return undefined;
      const lens = lensOn([panes.first, panes.second], reference, screen.availWidth);
      return { screen: panes.first, lens, follow: undefined };
    },
    draw(picture, view, keys) {
      const { panes } = picture.snapshot;
      const { canvas } = veil;
      if (link && !panes) toggleWindow();
      link?.show(picture);
      grip.show(mayMove() && !link ? panes : undefined);
      bar?.show({ isShown: game.allowed.movePane, isLinked: !!link, keys });
      // The text view draws its own.
      canvas.hidden = !panes || view === '1d';
      if (canvas.hidden || !picture.pixels) return;
      // A view that was just chosen is added after it.
      if (frame.view.lastChild !== canvas) frame.view.append(canvas);
      const { w: width, h: height } = picture.pixels;
      if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
      veil.clearRect(0, 0, width, height);
      const isSheer = !forPlayer && game.mode === 'stopped';
      paintPanes(veil, picture, { isSheer, calm: reducedMotion.matches });
    },
  };
}
