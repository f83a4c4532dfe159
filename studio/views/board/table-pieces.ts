// All that lies on the board of a game, from the bottom up.
import type { Hex } from '../../engine/board/hex';
import type { BoardLayout } from '../../engine/board/layout';
import type { Point } from '../../engine/maths/geometry';
import type { Dressing } from '../board-view';
import type { TablePicture } from '../table-view';
import { paintArt, paintEmblem } from './art';
import { coordinatesOf } from './coordinates';
import { INK, inkOn, paintText, PAPER } from './lettering';
import { spritesOf } from './marble-sprites';
import { Marks } from './marks';
import type { Motion, Pose } from './motion';
import { Placement } from './placement';
import { MARBLE_SHADOWS, paintBallShadow } from './shadows';
import { stamp, type Pen } from './sheet';
import { hintAt } from './tooltip';
import { paintParticles, paintStreak } from './trail';

export interface TableFrame {
  dressing: Dressing;
  picture: TablePicture;
  layout: BoardLayout;
  placement: Placement;
  motion: Motion;
  inGutter: readonly Point[];
  hovered?: Hex;
}

const LEAST_LABEL_PX = 9;

function paintCoordinates(pen: Pen, { dressing, picture, layout, placement, inGutter }: TableFrame): void {
  const { palette } = dressing.theme.recipe;
  const pitch = layout.pitch * placement.scale;
  for (const { text, ground, ...spot } of coordinatesOf(layout, picture.scene.grid.height, inGutter)) {
    const { x, y } = placement.toScreen(spot);
    const ink = ground === 'frame' ? inkOn(palette.frame[0]) : PAPER;
    const wanted = (ground === 'frame' && layout.form === 'cups' ? 11.5 : 14) * placement.scale;
    const size = Math.min(Math.max(wanted, LEAST_LABEL_PX * devicePixelRatio), 0.6 * pitch);
    paintText(pen, text, x, y, {
      size,
      ink,
      keyline: ink === PAPER ? `${INK}80` : undefined,
      mostWidth: 0.72 * pitch,
    });
  }
}

/** `fullRadius` is that at which marbles are shaded: a board that shrinks as it turns keeps its sprites. */
function paintPiece(
  pen: Pen,
  pose: Pose,
  fullRadius: number,
  { dressing, picture, layout, placement }: TableFrame,
): void {
  const art = picture.scene.art[pose.art];
  if (!art) return;
  const [at, scale] = [placement.toScreen(pose), pose.scale * placement.scale];
  pen.save();
  pen.globalAlpha = pose.opacity;
  if (art.body === 'marble' && art.side) {
    const roll = pose.roll && { ...pose.roll, toward: pose.roll.toward + placement.angle };
    const sprite = spritesOf(dressing.skin[art.side], fullRadius).get(pose.id, roll);
    stamp(pen, sprite, at, (layout.marbleRadius * scale) / fullRadius);
    pen.transform((layout.pitch * scale) / 100, 0, 0, (layout.pitch * scale) / 100, at.x, at.y);
    paintEmblem(pen, art);
  } else paintArt(pen, art, at.x, at.y, layout.pitch * scale, undefined, placement.angle);
  pen.restore();
}

export function paintTablePieces(pen: Pen, frame: TableFrame): void {
  const { dressing, picture, layout, placement, motion, hovered } = frame;
  const { scene, snapshot, hints, cursor, washes = [] } = picture;
  const { palette, trail } = dressing.theme.recipe;
  const marks = new Marks(pen, layout, placement, palette);
  const [poses, { ejection }] = [motion.poses(), motion];
  // These point at pieces, so they wait for them to arrive.
  const showsMarks = picture.showsMarks && !motion.isGliding;

  if (picture.showsCoordinates) paintCoordinates(pen, frame);
  for (const wash of washes) marks.wash(wash);
  for (const pose of poses) {
    if (scene.art[pose.art]?.body !== 'marble') continue;
    pen.globalAlpha = pose.opacity;
    paintBallShadow(
      pen,
      placement.toScreen(pose),
      layout.marbleRadius * placement.scale * pose.scale,
      MARBLE_SHADOWS,
    );
  }
  pen.globalAlpha = 1;
  if (showsMarks) for (const cell of snapshot.threats) marks.threat(cell);
  if (trail && ejection) paintStreak(pen, trail, ejection, layout.marbleRadius, placement);

  if (hovered) marks.hover(hovered, hintAt(picture, hovered) !== undefined);
  for (const hint of hints) marks.hint(hint);
  const fullRadius = layout.marbleRadius * Placement.fitting(layout, placement.size).scale;
  for (const pose of poses) paintPiece(pen, pose, fullRadius, frame);

  if (showsMarks) marks.lastMove(snapshot.lastMove);
  if (trail && ejection) paintParticles(pen, trail, ejection, layout.marbleRadius, placement);
  if (cursor) marks.cursor(cursor);
  for (const hint of hints) marks.cost(hint);
  for (const wash of washes) marks.washLabel(wash);
}
