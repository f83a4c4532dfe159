import { messageOf } from '../../../engine/wording';
import { CallQueue } from '../../play/call-queue';
import { element, setText } from '../../play/element';
import { createToast } from '../../play/toast';
import type { ProjectorOptions } from '../contract';
import { iconButton, redrawer } from '../panels/controls';
import { moverOf, seatCard } from '../panels/seats';
import { strings } from '../strings';
import { ViewBox } from '../view-box';
import type { Showing } from './channel';
import { follow } from './follow';
import '../table.css';

const ignore = (): void => {};

/** Fills the window with the board of another tab. It has no runtime, so nothing can be played in it. */
export function mountProjector(
  container: HTMLElement,
  { view, load3d, paint }: ProjectorOptions,
): { dispose(): void } {
  const showing: Partial<Showing> = {};
  const toast = createToast();
  const easel = new CallQueue((failure) => toast.tell(strings.unpainted(messageOf(failure))));
  const box = new ViewBox(
    { tap: ignore, steer: ignore, look: ignore, changed: repaint, tell: toast.tell },
    load3d,
  );
  const [goal, status] = [element('p', { class: 'pt-quiet' }), element('p', { role: 'status' })];
  const seats = element('div', { class: 'pt-seats' });
  const redrawSeats = redrawer(seats);
  const waiting = element(
    'div',
    { class: 'pt-waiting' },
    element('h1', {}, strings.nothingToFollow),
    element('p', { class: 'pt-quiet' }, strings.howToFollow),
  );
  const stage = element('div', { class: 'pt-stage' }, box.element, toast.element);
  const caption = element('div', { class: 'pt-caption' }, element('div', {}, goal, status), seats);
  const fullScreen = iconButton(
    'expand',
    strings.fullScreen,
    () => void root.requestFullscreen?.().catch(ignore),
  );
  const root = element('main', { class: 'pt-table pt-projector' }, waiting, stage, caption, fullScreen);
  let painted: { recipes?: Showing['recipes']; view?: string } = {};

  function repaint(): void {
    const { recipes } = showing;
    const { wanted } = box;
    if (!recipes || wanted === '1d' || (recipes === painted.recipes && wanted === painted.view)) return;
    painted = { recipes, view: wanted };
    void easel.add(async () => box.dress(await paint(recipes, wanted)), 'paint');
  }

  function setFollowing(isFollowing: boolean): void {
    waiting.hidden = isFollowing;
    stage.hidden = caption.hidden = !isFollowing;
  }

  function show(changes: Partial<Showing>): void {
    const { scene, snapshot, picture, standing } = Object.assign(showing, changes);
    if (!scene || !snapshot || !picture || !standing) return;
    setFollowing(true);
    box.draw({ ...picture, scene, snapshot, cursor: undefined, readOnly: strings.locks.projector });
    repaint();
    const { puzzle } = standing;
    setText(goal, puzzle?.title ?? '');
    setText(status, puzzle && puzzle.result !== 'open' ? strings.results[puzzle.result] : snapshot.status);
    redrawSeats([snapshot.seats, standing], () =>
      snapshot.seats.map((seat, index) => seatCard(seat, scene, { isToMove: index === moverOf(standing) })),
    );
  }

  setFollowing(false);
  document.title = strings.projectorTitle;
  container.append(root);
  void box.choose(view);
  const favourite = new URLSearchParams(location.search).get('source') ?? undefined;
  const stop = follow({ show, lost: () => setFollowing(false) }, favourite);
  return {
    dispose() {
      stop();
      box.dispose();
      root.remove();
    },
  };
}
