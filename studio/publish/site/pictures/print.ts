// A level or a board before the first move, painted by the views that play it.
import { hexCentre } from '../../../engine/board/hex';
import { layoutOfScene, restsInGutter } from '../../../engine/board/layout';
import type { BoardUpdate } from '../../../engine/board/protocol';
import type { Point, Size } from '../../../engine/maths/geometry';
import type { PlayUpdate } from '../../../engine/runtime/protocol';
import type { Dressing as BoardDressing } from '../../../views/board-view';
import { FlatBoard } from '../../../views/board/flat-board';
import { Motion } from '../../../views/board/motion';
import { Placement } from '../../../views/board/placement';
import { paintTablePieces } from '../../../views/board/table-pieces';
import { Terrain } from '../../../views/board/terrain';
import { DEFAULT_CAMERA } from '../../../views/camera';
import { Painter } from '../../../views/canvas/painter';
import { paintPanes } from '../../../views/canvas/panes';
import { newSheet } from '../../../views/canvas/pen';
import { dressingOf } from '../../../views/dress';
import { unpackSwatches } from '../../../views/dress/packed';
import { MapPainter } from '../../../views/map/map-painter';
import { extentOf, fitted, lensOf } from '../../../views/map/viewport';
import { screenAround, wholeOf } from '../../../views/sight';
import { isLarge, type TablePicture } from '../../../views/table-view';
import { unpackDressing } from '../../../views/table/packed-dressing';
import type { Opening } from '../../opening';
import type { PublishedItem } from '../../publication';
import { PICTURE_SIZES } from './sizes';

const ROOM = PICTURE_SIZES.large;
/** In px between neighbours, for a map that is shown round its hero. */
const CLOSE_PITCH = 56;

export interface Print {
  image: HTMLCanvasElement;
  /** A board has an outline and a shadow of its own. Anything else fills its rectangle. */
  isCutOut?: boolean;
  /** What a crop keeps, as shares of its width and height. The middle, if left out. */
  focus?: Point;
}

export const scaleInto = ({ w, h }: Size, room: Size): number => Math.min(room.w / w, room.h / h);

export async function printLevel(
  { swatches }: Pick<PublishedItem, 'swatches'>,
  opening: PlayUpdate,
): Promise<Print> {
  const [scene, snapshot] = [opening.scene!, opening.current];
  const screen = scene.scroll && screenAround(scene.spawn, scene.scroll, scene.window);
  const shown = screen ?? wholeOf(snapshot.window);
  const scale = scaleInto(shown, { w: 1.2 * ROOM.w, h: 1.2 * ROOM.h });
  const pen = newSheet(Math.round(shown.w * scale), Math.round(shown.h * scale));
  const dressing = swatches && dressingOf(await unpackSwatches(swatches));
  const picture = { scene, snapshot, events: [], seconds: 0, dressing, screen, sight: screen };
  new Painter().paint(pen, picture, true);
  paintPanes(pen, picture, { isSheer: true, calm: true });
  const { x, y } = snapshot.player;
  return { image: pen.canvas, focus: { x: (x - shown.x) / shown.w, y: (y - shown.y) / shown.h } };
}

function printTable(picture: TablePicture, dressing: BoardDressing): Print {
  const { scene, snapshot } = picture;
  const pen = newSheet(ROOM.h, ROOM.h);
  const layout = layoutOfScene(scene);
  const placement = Placement.fitting(layout, ROOM.h);
  const hasCups = scene.cells === 'cups';
  const inGutter = hasCups ? restsInGutter(layout, snapshot.gutter, picture.gutter, scene.art, 0) : [];
  const motion = new Motion();
  motion.aim(layout, snapshot.pieces, inGutter, false);
  const frame = { dressing, picture, layout, placement, motion, inGutter };
  new FlatBoard(pen).paint({
    ...{ theme: dressing.theme, layout, placement },
    terrain: hasCups ? undefined : new Terrain(scene, layout),
    pieces: { inputs: [], paint: (sheet) => paintTablePieces(sheet, frame) },
  });
  return { image: pen.canvas, isCutOut: true };
}

function printMap(picture: TablePicture, dressing: BoardDressing): Print {
  const { focus } = picture.snapshot;
  const whole = fitted(extentOf(picture.scene.grid), ROOM);
  const view = focus && whole.pitch < CLOSE_PITCH / 2 ? { ...hexCentre(focus), pitch: CLOSE_PITCH } : whole;
  const pen = newSheet(ROOM.w, ROOM.h);
  const painter = new MapPainter(pen);
  painter.dress(dressing);
  painter.show(picture, 0);
  painter.paint(lensOf(view, ROOM, 1), 0, '#fff');
  return { image: pen.canvas };
}

async function printBoard(item: PublishedItem, { scene, snapshot }: BoardUpdate): Promise<Print> {
  const picture: TablePicture = {
    ...{ scene: scene!, snapshot, hints: [], camera: DEFAULT_CAMERA, gutter: 'exit' },
    ...{ glides: false, showsCoordinates: false, showsMarks: false },
  };
  return (isLarge(picture.scene) ? printMap : printTable)(picture, await unpackDressing(item.dressing!));
}

export const printOf = (item: PublishedItem, opening: Opening): Promise<Print> =>
  'current' in opening ? printLevel(item, opening) : printBoard(item, opening);
