// Where each piece stands, and how it gets there from the last picture.
import { MathUtils, Quaternion, Vector3 } from 'three';
import type { Hex } from '../../../engine/board/hex';
import { restsInGutter, type BoardLayout, type Seat } from '../../../engine/board/layout';
import { GUTTER_DEPTH } from '../../../engine/board/profile';
import type { Art } from '../../../engine/board/snapshot';
import { clamp, type Point } from '../../../engine/maths/geometry';
import type { TablePicture } from '../../table-view';
import { MOST_SCROLL, stepsBetween, type Site } from './site';

/** Its `height` is that of a marble's middle, or of any other body's foot. */
export interface Figure extends Seat {
  id: number;
  art: Art;
  /** 1 is its size on a cell. */
  size: number;
  /** How far a marble has rolled. */
  roll: Quaternion;
  /** One of these two says where it is bound. `turn` is a place in the gutter. */
  cell?: Hex;
  turn?: number;
}

/** One stretch of a journey: its length in time, and the place at each share of it. */
interface Leg {
  ms: number;
  at(share: number): Seat;
}

const MOVE_MS = 300;
const MS_PER_LAP = 1800;
/** Of the pitch: how high a body is lifted on its way. A marble just clears its cup's lip. */
const LIFTS: Record<Art['body'], number> = { marble: 0.15, pawn: 0.3, tile: 0.4, chip: 0.3 };
/** In px: up out of the cup and over the trim. */
const VAULT = GUTTER_DEPTH + 2;
const STILL: Point = { x: 0, y: 0 };

const { lerp } = MathUtils;
const smooth = (share: number): number => MathUtils.smoothstep(share, 0, 1);

function restsOf({ scene, snapshot, gutter, camera }: TablePicture, site: Site): Omit<Figure, 'roll'>[] {
  const { layout } = site;
  const marbleHeight = scene.cells === 'cups' ? layout.seatOn({ q: 0, r: 0 }).height : layout.marbleRadius;
  const onCells = snapshot.pieces
    .filter((piece) => site.shows(piece))
    .map(({ id, art, q, r }) => ({
      ...site.centreOf({ q, r }),
      height: site.floorOf({ q, r }) + (scene.art[art]?.body === 'marble' ? marbleHeight : 0),
      id,
      art: scene.art[art],
      size: 1,
      cell: { q, r },
    }));
  const hasGutter = scene.cells === 'cups' && !site.focus;
  const rests = hasGutter ? restsInGutter(layout, snapshot.gutter, gutter, scene.art, camera.azimuth) : [];
  const inGutter = rests.map(({ id, art, x, y, height, turn, radius }) => ({
    ...{ id, x, y, height, turn },
    art: scene.art[art],
    size: radius / layout.marbleRadius,
  }));
  return [...onCells, ...inGutter].filter(({ art }) => art);
}

const hop = (from: Seat, to: Seat, lift: number): Leg => ({
  ms: MOVE_MS,
  at: (share) => ({
    x: lerp(from.x, to.x, share),
    y: lerp(from.y, to.y, share),
    height: lerp(from.height, to.height, share) + lift * Math.sin(Math.PI * share),
  }),
});

/** By the shorter way round. */
function alongGutter(layout: BoardLayout, from: number, to: number): Leg {
  const laps = to - from - Math.round(to - from);
  return {
    ms: MS_PER_LAP * Math.sqrt(Math.abs(laps) / 2),
    at: (share) => layout.seatInGutter(from + laps * share),
  };
}

export class Figures {
  /** As last shown. */
  now: Figure[] = [];
  /** How far a scrolling patch is from where it will rest, in px. */
  drift = STILL;
  private site: Site | undefined;
  private picture: TablePicture | undefined;
  private journeys = new Map<number, { rest: Omit<Figure, 'roll'>; legs: Leg[]; startMs: number }>();
  private scroll = { from: STILL, startMs: -Infinity };

  /** Sets off toward a picture. A piece that is already on its way to the same place carries on. */
  aim(picture: TablePicture, site: Site, nowMs: number): void {
    const [before, journeys] = [this.site, this.journeys];
    const isSameBoard =
      before?.scene === site.scene && this.picture?.snapshot.shownSeat === picture.snapshot.shownSeat;
    const isNear = !site.focus || !before?.focus || stepsBetween(site.focus, before.focus) <= MOST_SCROLL;
    const glides = picture.glides && isSameBoard && isNear && before.layout === site.layout;
    if (site !== before) {
      this.drift = glides ? this.driftBetween(before, site) : STILL;
      this.scroll = { from: this.drift, startMs: glides ? nowMs : -Infinity };
    }
    const shown = new Map(this.now.map((figure) => [figure.id, figure]));
    this.journeys = new Map(
      restsOf(picture, site).map((rest) => {
        const old = journeys.get(rest.id);
        if (site === before && old?.rest.x === rest.x && old.rest.y === rest.y)
          return [rest.id, { ...old, rest }];
        const legs = glides ? this.legsTo(rest, shown.get(rest.id), picture, site) : [];
        return [rest.id, { rest, legs, startMs: nowMs }];
      }),
    );
    [this.site, this.picture] = [site, picture];
    this.now = [...this.journeys.values()].map(({ rest, legs }) => ({
      ...rest,
      ...(legs.length > 0 && placeOf(shown.get(rest.id) ?? legs[0].at(0))),
      roll: shown.get(rest.id)?.roll ?? new Quaternion(),
    }));
  }

  private driftBetween(before: Site, site: Site): Point {
    const [was, is] = [before, site].map((each) => each.centreOf(site.focus!));
    return { x: this.drift.x + was.x - is.x, y: this.drift.y + was.y - is.y };
  }

  private legsTo(
    rest: Omit<Figure, 'roll'>,
    from: Figure | undefined,
    { snapshot }: TablePicture,
    { layout, focus }: Site,
  ): Leg[] {
    if (rest.turn === undefined) {
      const { x, y } = this.drift;
      // A newcomer is put down from above, unless it has only scrolled into sight.
      const start = { x: rest.x + x, y: rest.y + y, height: rest.height + (focus ? 0 : layout.pitch) };
      const isMoved = from && (!from.cell || stepsBetween(from.cell, rest.cell!) > 0);
      return [hop(from ?? start, rest, isMoved ? LIFTS[rest.art.body] * layout.pitch : 0)];
    }
    if (!from) return [];
    if (layout.edgeAt(from.x, from.y).offset > 0)
      return [alongGutter(layout, layout.turnNearest(from), rest.turn)];
    const exit = snapshot.gutter.find(({ id }) => id === rest.id)?.exit;
    const landing = layout.turnNearest(exit ? layout.centreOf(exit) : from);
    return [hop(from, layout.seatInGutter(landing), VAULT), alongGutter(layout, landing, rest.turn)];
  }

  /** Returns whether anything is still on its way. */
  advance(nowMs: number): boolean {
    const left = 1 - smooth((nowMs - this.scroll.startMs) / MOVE_MS);
    this.drift = left > 0 ? { x: left * this.scroll.from.x, y: left * this.scroll.from.y } : STILL;
    let isMoving = left > 0;
    const radius = this.site?.layout.marbleRadius ?? 1;
    const next = this.now.map((figure) => {
      const journey = this.journeys.get(figure.id)!;
      if (journey.legs.length === 0) return figure;
      const place = placeOn(journey.legs, nowMs - journey.startMs);
      if (place) isMoving = true;
      else journey.legs = [];
      const { x, y, height } = place ?? journey.rest;
      const axis = new Vector3(y - figure.y, 0, figure.x - x);
      const angle = axis.length() / radius;
      const roll = new Quaternion().setFromAxisAngle(axis.normalize(), angle).multiply(figure.roll);
      return { ...figure, x, y, height, roll };
    });
    if (next.some((figure, at) => figure !== this.now[at])) this.now = next;
    return isMoving;
  }
}

const placeOf = ({ x, y, height }: Seat): Seat => ({ x, y, height });

/** Nothing once the journey is over. */
function placeOn(legs: readonly Leg[], elapsedMs: number): Seat | undefined {
  for (const { ms, at } of legs) {
    if (elapsedMs < ms) return at(smooth(clamp(elapsedMs / ms, 0, 1)));
    elapsedMs -= ms;
  }
  return undefined;
}
