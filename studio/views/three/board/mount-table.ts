import type { Vector3 } from 'three';
import type { Hex } from '../../../engine/board/hex';
import type { Point } from '../../../engine/maths/geometry';
import { TAP_TRAVEL, type Camera, type MountTableView, type TablePicture } from '../../table-view';
import { CameraRig } from './camera-rig';
import { Figures } from './figures';
import { hullOf, lensFor, sweptHull, turntableOf } from './orbit';
import { Picker } from './picking';
import { siteFor, type Site } from './site';
import { SolidTable, type TableFrame } from './solid-table';
import { openStage, type Shot } from './stage';

/** Kept in view round the board, for its shadow. */
const MARGIN = 8;

/** All that shows of it. A change elsewhere, as in a tray, is not worth a frame. */
function appearanceOf(picture: TablePicture): string {
  const { snapshot, hints, cursor, camera, showsCoordinates, showsMarks, gutter, washes } = picture;
  const onBoard = [
    snapshot.pieces,
    snapshot.gutter,
    snapshot.lastMove,
    snapshot.threats,
    hints,
    cursor,
    washes,
  ];
  return JSON.stringify([onBoard, camera, showsCoordinates, showsMarks, gutter]);
}

export const mountSolidTable: MountTableView = (container, listener) => {
  const figures = new Figures();
  const reducedMotion = matchMedia('(prefers-reduced-motion: reduce)');
  let table: { picture: TablePicture; site: Site; hull: Vector3[]; rig: CameraRig } | undefined;
  /** What a gesture last asked for, until a picture brings another camera. */
  let asked: Camera | undefined;
  let appearance = '';

  const stage = openStage(container, {
    createSubject: (lamps, isSoftware) => new SolidTable(lamps, isSoftware),
    shotAt,
    // The next move waits for a still to be finished.
    budget: { moving: 80_000, still: 640_000, isSketched: true },
    tapTravel: TAP_TRAVEL,
    isTarget: (point) => cellAt(point) !== undefined,
    tap(point) {
      const cell = cellAt(point);
      if (cell) listener.tap(cell);
    },
    steer(change) {
      if (!table) return;
      const from = asked ?? table.picture.camera;
      asked = change(from.isAutoRotating ? { ...from, azimuth: table.rig.shown.azimuth } : from);
      listener.steer(asked);
    },
  });

  function shotAt(nowMs: number): Shot<TableFrame> | undefined {
    if (!table) return undefined;
    const isMoving = [table.rig.advance(nowMs), figures.advance(nowMs)].includes(true);
    const { picture, site, hull, rig } = table;
    const frame = {
      picture,
      site,
      hull,
      figures: figures.now,
      drift: figures.drift,
      azimuth: rig.shown.azimuth,
    };
    return { picture: frame, camera: rig.shown, isMoving };
  }

  function pickerFor({ width, height }: DOMRect): Picker | undefined {
    if (!table || width * height === 0) return undefined;
    const { site, hull, rig } = table;
    return new Picker(site, figures.now, lensFor(rig.shown, hull, width / height), turntableOf(rig.shown));
  }

  function cellAt({ x, y }: Point): Hex | undefined {
    const box = stage.element.getBoundingClientRect();
    return pickerFor(box)?.cellAt({
      x: (2 * (x - box.x)) / box.width - 1,
      y: 1 - (2 * (y - box.y)) / box.height,
    });
  }

  function reportSpin(azimuth: number): void {
    if (table && !asked) listener.steer({ ...table.picture.camera, azimuth });
  }

  return {
    dress: stage.dress,
    draw(picture) {
      const [before, nowMs] = [table, performance.now()];
      const site = siteFor(picture, before?.site);
      const hull = site.layout === before?.site.layout ? before.hull : sweptHull(hullOf(site.layout, MARGIN));
      const rig = before?.rig ?? new CameraRig(picture.camera, reportSpin);
      if (picture.camera !== before?.picture.camera) asked = undefined;
      table = { picture, site, hull, rig };
      const appearanceBefore = appearance;
      appearance = appearanceOf(picture);
      if (site === before?.site && appearance === appearanceBefore) return;
      rig.aim(picture.camera, nowMs, reducedMotion.matches);
      figures.aim(picture, site, nowMs);
      stage.refresh();
      if (site !== before?.site && site.window) listener.look(site.window);
    },
    cellAt,
    pointOf(cell) {
      const box = stage.element.getBoundingClientRect();
      const { x, y } = pickerFor(box)?.pointOf(cell) ?? { x: 0, y: 0 };
      return { x: box.x + ((1 + x) * box.width) / 2, y: box.y + ((1 - y) * box.height) / 2 };
    },
    dispose: stage.dispose,
  };
};
