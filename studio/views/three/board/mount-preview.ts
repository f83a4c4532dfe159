import type { BoardView } from '../../board-view';
import { DEFAULT_CAMERA } from '../../camera';
import type { Camera } from '../../table-view';
import { openStage, type Director } from './stage';

/** A view that is only looked at. It keeps its own camera, and a double click goes back to `polar`. */
export function mountPreview<Picture>(
  container: HTMLElement,
  polar: number,
  createSubject: Director<Picture>['createSubject'],
  picture?: Picture,
): Omit<BoardView, 'draw'> & { draw(picture: Picture): void } {
  const home: Camera = { ...DEFAULT_CAMERA, polar, isTopLocked: false };
  let camera = home;
  function steer(change: (from: Camera) => Camera): void {
    camera = change(camera);
    stage.refresh();
  }
  const stage = openStage(container, {
    createSubject,
    shotAt: () => (picture === undefined ? undefined : { picture, camera, isMoving: false }),
    // A change of material must show at once.
    budget: { moving: 64_000, still: 1_200_000, isSketched: false },
    tapTravel: 0,
    steer,
  });
  stage.element.addEventListener('dblclick', () => steer(() => home));
  return {
    dress: stage.dress,
    draw(next) {
      picture = next;
      stage.refresh();
    },
    dispose: stage.dispose,
  };
}
