// The player: a small fox-eared spirit in a long scarf. It is drawn facing right, with its feet at 0, 0.
import type { Palette } from '../palette';
import { box, faded, fill, oval, stroke, trace, type Pen } from './pen';

export interface Pose {
  facing: number;
  /** Above 1 it is tall and thin, and below 1 squat. */
  stretch: number;
  /** In radians, toward where it faces. */
  lean: number;
  /** The run cycle's angle, while it runs. */
  stride: number | undefined;
  isAirborne: boolean;
  eyes: 'open' | 'shut' | 'happy' | 'dazed';
  /** The wind of its own motion, from -1 to 1: forward, and downward. */
  rush: { x: number; y: number };
  /** Drives the scarf's ripple. */
  flutter: number;
}

type Colours = Palette['player'];

function paintScarfTail(pen: Pen, { rush, flutter }: Pose, colour: string): void {
  const speed = Math.min(1, Math.hypot(rush.x, rush.y));
  const heading = Math.atan2(0.7 * (1 - speed) - rush.y * 1.2, -0.5 - Math.abs(rush.x));
  let [x, y] = [-7, -10];
  for (let link = 0; link < 6; link++) {
    const angle = heading + Math.sin(flutter - link * 1.1) * (0.14 + speed * 0.5);
    const length = 1.7 + speed * 1.5;
    const from = [x, y];
    x += Math.cos(angle) * length;
    y += Math.sin(angle) * length;
    stroke(trace(pen, [...from, x, y]), colour, 4.2 - link * 0.25);
  }
}

function traceBody(pen: Pen, sweptBack: number): Pen {
  pen.beginPath();
  pen.moveTo(-10, -19);
  pen.quadraticCurveTo(-10.5, -26, -8 - sweptBack, -30);
  pen.lineTo(-2.5, -25.3);
  pen.lineTo(2.5, -25.3);
  pen.lineTo(7.5 - sweptBack, -30);
  pen.quadraticCurveTo(10.5, -26, 10.3, -19);
  pen.quadraticCurveTo(11, -13, 8.3, -10.5);
  pen.quadraticCurveTo(9, -3, 3, -3);
  pen.lineTo(-3, -3);
  pen.quadraticCurveTo(-9, -3, -8.3, -10.5);
  pen.quadraticCurveTo(-11, -13, -10, -19);
  return pen;
}

function paintFace(pen: Pen, { eyes, rush }: Pose, { ink, scarf }: Colours): void {
  const y = -18.5 + rush.y * 1.3;
  for (const x of [-1.6, 6]) {
    fill(oval(pen, x * 1.45 - 1.2, y + 3.7, 1.8, 1.1), scarf + '55');
    if (eyes === 'open') {
      fill(oval(pen, x, y, 1.55, 2.5), ink);
      fill(oval(pen, x + 0.4, y - 1, 0.6), '#fff');
    } else if (eyes === 'dazed') {
      for (const way of [-1.7, 1.7]) stroke(trace(pen, [x - way, y - 1.7, x + way, y + 1.7]), ink, 1.2);
    } else
      stroke(
        trace(pen, [x - 1.8, y + 0.8, x, y + (eyes === 'happy' ? -1.3 : 1.3), x + 1.8, y + 0.8]),
        ink,
        1.3,
      );
  }
  if (eyes === 'happy') fill(box(pen, 0.6, y + 2.2, 3.2, 2.6, [0, 0, 2, 2]), ink);
}

/** The same figure, made of one colour of light. */
export const ghostColours = ({ ghost, body }: Colours, isNight: boolean): Colours => ({
  body: isNight ? ghost + '55' : body + 'aa',
  shade: ghost + '22',
  ink: ghost,
  scarf: ghost,
  ghost,
});

export function paintCharacter(pen: Pen, pose: Pose, colours: Colours): void {
  const { facing, stretch, lean, stride, isAirborne, rush } = pose;
  faded(pen, 1, () => {
    pen.scale(facing / stretch, stretch);
    for (const side of [-1, 1]) {
      const swing = stride === undefined ? 0 : Math.sin(stride) * side;
      const lift = stride === undefined ? 0 : Math.max(0, Math.cos(stride) * side) * 2.6;
      const x = (stride === undefined ? side * (isAirborne ? 5 : 3.8) : 0) + swing * 6;
      fill(box(pen, x - 2.4, -4.2 - lift - (isAirborne ? 1 + side : 0), 5.4, 3.8, 2), colours.shade);
      stroke(pen, colours.ink, 1.1);
    }
    pen.rotate(lean);
    if (stride !== undefined) pen.translate(0, -Math.abs(Math.cos(stride)) * 1.5);
    paintScarfTail(pen, pose, colours.scarf);
    const sweptBack = Math.abs(rush.x) * 2;
    fill(traceBody(pen, sweptBack), colours.body);
    faded(pen, 1, () => {
      pen.clip();
      stroke(oval(pen, 4, -20, 14, 18), colours.shade, 4);
    });
    stroke(traceBody(pen, sweptBack), colours.ink, 1.2);
    for (const x of [-7, 6.6])
      fill(trace(pen, [x - 1.7, -24, x - sweptBack * 0.6, -27.6, x + 1.7, -24]), colours.scarf + '99');
    fill(box(pen, -9.8, -12.4, 19.6, 4.4, 2.2), colours.scarf);
    paintFace(pen, pose, colours);
  });
}
