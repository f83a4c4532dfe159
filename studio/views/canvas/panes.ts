// What two panes add to any picture of a level: a veil over all that neither shows, their frames and their floors.
import { TICKS_PER_SECOND } from '../../engine/level/physics';
import type { Rect } from '../../engine/maths/geometry';
import type { Picture } from '../level-view';
import { UNDRESSED } from '../palette';
import { grown, sightOf } from '../sight';
import { paintLava, paintLavaGlow } from './floor';
import { box, faded, fill, oval, stroke, type Pen } from './pen';

export const PANE_BAR_PX = 18;
const BORDER_PX = 3;
const COLOURS = {
  dark: { veil: '#0c0d18', frames: ['#666c8f', '#9d8fff'], dots: '#0c0d18' },
  light: { veil: '#e6e3dc', frames: ['#7d8096', '#6450e6'], dots: '#ffffff' },
};
/** In play, enough shows through to guess where to look. A sheer veil is for an author, or a cover picture. */
const VEIL_OPACITY = { play: 0.86, sheer: 0.5 };

function clipOut(pen: Pen, { x, y, w, h }: Rect, sight: Rect): void {
  const all = grown(sight, 1);
  pen.beginPath();
  pen.rect(all.x, all.y, all.w, all.h);
  pen.rect(x, y, w, h);
  pen.clip('evenodd');
}

/** Paints over a pen's whole canvas, which shows the picture's `sight`. It does nothing for a level with no panes. */
export function paintPanes(pen: Pen, picture: Picture, { isSheer = false, calm = false } = {}): void {
  const { scene, snapshot, dressing = UNDRESSED } = picture;
  const { panes, scheme } = snapshot;
  if (!panes) return;
  const sight = sightOf(picture);
  const { palette } = dressing[scheme];
  const { veil, frames, dots } = COLOURS[scheme];
  const [across, down] = [pen.canvas.width / sight.w, pen.canvas.height / sight.h];
  pen.save();
  pen.setTransform(across, 0, 0, down, -Math.round(sight.x * across), -Math.round(sight.y * down));

  panes.forEach(({ x, y, w, h }, index) => {
    const other = panes[1 - index];
    if (scene.floor !== 'deadly') return;
    faded(pen, 1, () => {
      box(pen, x, y, w, h).clip();
      // There is no floor where the other pane goes on below, and the first's serves where the two are level.
      const drop = other.y + other.h - (y + h);
      if (other.y <= y + h && (drop > 0 || (drop === 0 && index === 1)))
        clipOut(pen, { ...other, y, h }, sight);
      pen.translate(x, y);
      paintLavaGlow(pen, { w, h }, palette);
      paintLava(pen, { w, h }, palette, calm ? 0 : snapshot.tick / TICKS_PER_SECOND);
    });
  });

  // Where it lies over the first, the second pane has no walls, so only a trace of it is drawn.
  const second = panes[1];
  stroke(box(pen, second.x, second.y, second.w, second.h), frames[1] + '80', 1, [4, 4]);
  for (const pane of panes) clipOut(pen, pane, sight);
  faded(pen, VEIL_OPACITY[isSheer ? 'sheer' : 'play'], () =>
    fill(box(pen, sight.x - 1, sight.y - 1, sight.w + 2, sight.h + 2), veil),
  );
  panes.forEach((pane, index) => {
    const { x, y, w, h } = grown(pane, BORDER_PX);
    const top = pane.y - PANE_BAR_PX;
    fill(box(pen, x, top, w, y + h - top, 6), frames[index]);
    for (const dot of [10, 20, 30]) fill(oval(pen, x + dot, top + PANE_BAR_PX / 2, 2.6), dots + '99');
  });
  pen.restore();
}
