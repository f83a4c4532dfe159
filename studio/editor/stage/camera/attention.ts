// What the camera does by itself: it remembers each level's place, and keeps the selection and a ghost in sight.
import { PLAYER } from '../../../engine/level/physics';
import { sameSize } from '../../../engine/maths/geometry';
import type { SurfaceStatus } from '../../../views/play';
import { grown, screenAround } from '../../../views/sight';
import { useStudio } from '../../store';
import { useStage } from '../stage-store';
import type { GestureScope } from './pointer-gestures';
import { areaAt } from './selected-area';
import type { Aim } from './stage-camera';

/** A world of more screens than this is too small to work on when it fits, so it opens on its start. */
const MOST_SCREENS_TO_FIT = 2.5;

/** By document, for as long as the page is open. */
const aims = new Map<string | undefined, Aim | undefined>();

export function rememberPlaces({ camera, signal }: GestureScope): void {
  let { openKey } = useStudio.getState();
  let isNew = !aims.get(openKey);
  camera.reset(aims.get(openKey));

  function openOnStart(): void {
    const { level } = useStudio.getState();
    const scene = useStage.getState().status?.scene;
    // The level before stays on the stage until this one is built.
    if (!isNew || !level || !scene || (level.scroll && !sameSize(scene.window, level.reference))) return;
    isNew = false;
    const { scroll, reference } = level;
    if (scroll && Math.max(reference.w / scroll.w, reference.h / scroll.h) > MOST_SCREENS_TO_FIT)
      camera.frame(screenAround(scene.spawn, scroll, reference), false);
  }

  const remember = (): unknown => aims.set(openKey, camera.aim);
  const endings = [
    useStudio.subscribe((studio) => {
      if (studio.openKey === openKey) return;
      remember();
      openKey = studio.openKey;
      isNew = !aims.get(openKey);
      camera.reset(aims.get(openKey));
    }),
    useStage.subscribe(({ status }, before) => status?.scene !== before.status?.scene && openOnStart()),
    remember,
  ];
  openOnStart();
  signal.addEventListener('abort', () => endings.forEach((end) => end()));
}

export function revealSelections({ area, camera, isFree, signal }: GestureScope): void {
  // What the pointer picks is in sight already, and must not slide from under it.
  let isPointersDoing = false;
  const options = { capture: true, signal };
  const onDown = ({ target }: Event): void => {
    // A button on the stage may add a step anywhere.
    isPointersDoing = target instanceof Element && area.contains(target) && !target.closest('button');
  };
  addEventListener('pointerdown', onDown, options);
  addEventListener('keydown', () => (isPointersDoing &&= useStage.getState().dragging), options);

  let last = '';
  function reveal(): void {
    const { selection } = useStudio.getState();
    const rect = areaAt(selection);
    const key = JSON.stringify([selection, rect]);
    if (key !== last && rect && !isPointersDoing && !useStudio.getState().playing) camera.reveal(rect);
    last = key;
  }
  const endings = [
    useStudio.subscribe((now, before) => {
      // Measuring would lay the page out on every frame of a drag.
      if (useStage.getState().dragging) return;
      if (now.selection !== before.selection || now.level !== before.level) reveal();
    }),
    useStage.subscribe(({ status }, before) => {
      // The turn that faces a selection swings it about the middle of the stage.
      const hasTurned = status?.mode === 'stopped' && status.quarter !== before.status?.quarter;
      const rect = hasTurned && isFree() && areaAt(useStudio.getState().selection);
      if (rect) camera.reveal(rect);
    }),
  ];
  signal.addEventListener('abort', () => endings.forEach((end) => end()));
}

/** A zoomed stage goes along with a watched run, and comes back after it. */
export function accompanyGhosts({ camera, isFree, signal }: GestureScope): void {
  let authors: Aim | undefined;
  const isWatching = (status: SurfaceStatus | undefined): boolean => status?.mode === 'watching';
  const end = useStage.subscribe(({ status }, before) => {
    if (isWatching(status) !== isWatching(before.status)) {
      if (isWatching(status)) authors = camera.aim;
      else camera.aimAt(authors, true);
    }
    const player = isWatching(status) && isFree() && camera.aim && status?.snapshot?.player;
    if (player && status.watch?.tick !== before.status?.watch?.tick)
      camera.reveal(grown({ x: player.x, y: player.y, w: 0, h: 0 }, PLAYER.h * 2), false);
  });
  signal.addEventListener('abort', end);
}
