// Where ejected marbles rest. The gutter is a ring of places, and each marble takes a free one in the order that
// they fell, so none overlaps another and a new one moves none of the others.
import type { BoardLayout, Seat } from './layout';
import { GUTTER_DEPTH, GUTTER_MIDDLE } from './profile';
import type { BoardScene, Ejected } from './snapshot';

export interface GutterRest extends Seat, Ejected {
  /** For `seatInGutter`. */
  turn: number;
  /** The layout's `marbleRadius`, or less when the gutter could not otherwise hold them all. */
  radius: number;
}

/** Between two places, in radii: enough round the tightest corner too. */
const SPACING = 2.2;

/** The `turn` of the middle of the side that is lowest on a board turned clockwise by `azimuth` degrees. */
function bottomOf(layout: BoardLayout, azimuth: number): number {
  const side = (((1 - Math.round(azimuth / 60)) % 6) + 6) % 6;
  const ends = layout.outline(GUTTER_MIDDLE, 1);
  const [from, to] = [ends[2 * side + 1], ends[(2 * side + 2) % 12]];
  return layout.turnNearest({ x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 });
}

/**
 * In the order of `gutter`. A line grows from the middle of the bottom side, black to the left and white to the
 * right. In `exit` mode only marbles with no exit line up, and the line stays put as the board turns.
 */
export function restsInGutter(
  layout: BoardLayout,
  gutter: readonly Ejected[],
  mode: 'exit' | 'lined',
  art: BoardScene['art'] = {},
  azimuth = 0,
): GutterRest[] {
  const { gutterLength, marbleRadius } = layout;
  const places = Math.max(gutter.length, Math.floor(gutterLength / (SPACING * marbleRadius)));
  const radius = Math.min(marbleRadius, gutterLength / places / SPACING);
  const first = bottomOf(layout, mode === 'lined' ? azimuth : 0) + 0.5 / places;
  const taken = new Set<number>();
  const wrapped = (place: number): number => ((place % places) + places) % places;

  function placeNear(wanted: number): number {
    let [before, after] = [Math.floor(wanted), Math.floor(wanted) + 1];
    while (taken.has(wrapped(before))) before--;
    while (taken.has(wrapped(after))) after++;
    return wanted - before <= after - wanted ? before : after;
  }

  function placeInLine(isLeft: boolean): number {
    let place = isLeft ? 0 : -1;
    while (taken.has(wrapped(place))) place += isLeft ? 1 : -1;
    return place;
  }

  return gutter.map((marble) => {
    const place = wrapped(
      mode === 'exit' && marble.exit
        ? placeNear((layout.turnNearest(layout.centreOf(marble.exit)) - first) * places)
        : placeInLine((art[marble.art]?.side ?? marble.art) !== 'white'),
    );
    taken.add(place);
    const turn = (first + place / places) % 1;
    return { ...marble, ...layout.seatInGutter(turn), height: radius - GUTTER_DEPTH, turn, radius };
  });
}
