import { Group, MathUtils, Vector3 } from 'three';
import type { Piece } from '../../board/pieces';
import { paintBallShadow } from '../../board/shadows';
import { Decal } from './decal';
import type { Lamps } from './lamps';
import { Marbles } from './marbles';
import { MIDDLE, type Showing, type Subject } from './subject';

const RADIUS = 100;
const APART = 1.12 * RADIUS;
const PIECES: Piece[] = [
  { side: 'black', x: MIDDLE - APART, y: MIDDLE, height: 0, seed: 3 },
  { side: 'white', x: MIDDLE + APART, y: MIDDLE, height: 0, seed: 8 },
];
const SHADOWS = [
  { fall: 0.25, blur: 0.6, opacity: 0.3 },
  { fall: 0, blur: 0.6, opacity: 0.2 },
];
const CONTACT = [{ fall: 0, blur: 0.7, opacity: 0.6 }];

const LEAN = 1.1;
export const PAIR_POLAR = MathUtils.radToDeg(LEAN);

/** One marble of each side, on the ground. */
export class MarblePair implements Subject<unknown> {
  readonly group = new Group();
  private readonly hull = [
    ...[-1, 1].map((way) => new Vector3(way * (APART + 1.3 * RADIUS), 0, 0)),
    new Vector3(0, 1.15, -0.6).multiplyScalar(RADIUS),
    new Vector3(0, -1, 1.25).multiplyScalar(RADIUS),
  ];
  private readonly shadow = new Decal(192, 6 * RADIUS);
  private readonly marbles: Marbles;

  constructor(lamps: Lamps) {
    this.marbles = new Marbles(lamps, 64, LEAN);
    this.marbles.place(PIECES, RADIUS);
    this.group.add(this.marbles.group, this.shadow.copy().translateY(-RADIUS));
  }

  show({ dressing, toLamp }: Showing<unknown>): Vector3[] {
    this.marbles.dress(dressing.skin);
    this.shadow.repaint((pen) => {
      pen.translate(-MIDDLE, -MIDDLE);
      for (const piece of PIECES) {
        paintBallShadow(pen, piece, 0.72 * RADIUS, SHADOWS, toLamp);
        paintBallShadow(pen, piece, 0.4 * RADIUS, CONTACT, toLamp);
      }
    });
    return this.hull;
  }

  dispose(): void {
    this.marbles.dispose();
    this.shadow.dispose();
  }
}
