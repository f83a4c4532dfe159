import { describe, expect, it } from 'vitest';
import { hexagonOf } from '../../engine/board/hex';
import { BoardLayout, restsInGutter } from '../../engine/board/layout';
import { Motion } from './motion';
import { particlesOf } from './trail';

const layout = new BoardLayout(hexagonOf(4).filter(({ q, r }) => q !== 0 || r !== 0));
const marble = (q, r) => ({ id: 7, art: 'white', q, r });

function ejecting(from, exit) {
  const motion = new Motion();
  const gutter = restsInGutter(layout, [{ id: 7, art: 'white', exit }], 'lined');
  motion.aim(layout, [from], [], false);
  motion.aim(layout, [], gutter, true);
  return { motion, gutter };
}

function framesOf(motion) {
  const frames = [];
  for (; !motion.isAtRest; motion.advance(1 / 120, 0)) frames.push(motion.poses()[0]);
  return [...frames, motion.poses()[0]];
}

describe('a marble that is pushed off', () => {
  it('goes over the edge and round the gutter to its place, with no jump', () => {
    const { motion, gutter } = ejecting(marble(4, -4), { q: 5, r: -5 });
    const frames = framesOf(motion);
    const steps = frames.slice(1).map(({ x, y }, at) => Math.hypot(x - frames[at].x, y - frames[at].y));
    expect(Math.max(...steps)).toBeLessThan(10);
    const offsets = frames.map(({ x, y }) => layout.edgeAt(x, y).offset);
    expect(Math.min(...offsets.slice(offsets.findIndex((offset) => offset > 0)))).toBeGreaterThan(0);
    expect(frames[0]).toMatchObject(layout.centreOf({ q: 4, r: -4 }));
    expect(frames.at(-1)).toMatchObject({ x: gutter[0].x, y: gutter[0].y, opacity: 1 });
  });

  it('sinks in a hole, and does not cross the field', () => {
    const frames = framesOf(ejecting(marble(-1, 0), { q: 0, r: 0 }).motion);
    const onField = frames.filter(({ x, y }) => layout.edgeAt(x, y).offset < 0);
    expect(onField.at(-1)).toMatchObject(layout.centreOf({ q: 0, r: 0 }));
    expect(onField.at(-1).opacity).toBeLessThan(0.1);
  });

  it('flies on through a picture that moves nothing, and stops at a jump', () => {
    const { motion, gutter } = ejecting(marble(4, 0), { q: 5, r: 0 });
    motion.aim(layout, [], gutter, false);
    expect(motion.isAtRest).toBe(false);
    motion.aim(layout, [marble(1, 1)], [], false);
    expect([motion.isAtRest, motion.poses()]).toMatchObject([true, [layout.centreOf({ q: 1, r: 1 })]]);
  });

  it('sheds no more particles than its trail allows, and drops the oldest', () => {
    const { flight } = ejecting(marble(4, -4), { q: 5, r: -5 }).motion.ejection;
    const trail = { particles: 40, burst: 30, seconds: 2 };
    const at = (seconds, particles = 40) => particlesOf({ ...trail, particles }, flight, seconds, 20);
    expect(at(flight.fallsAt + 0.001).length - at(flight.fallsAt - 0.001).length).toBeGreaterThan(20);
    expect(at(1, 1000).length).toBeGreaterThan(60);
    const youngest = at(1, 1000)
      .map(({ age }) => age)
      .sort((one, other) => one - other)
      .slice(0, 40);
    expect(
      at(1)
        .map(({ age }) => age)
        .reverse(),
    ).toEqual(youngest);
    expect(at(flight.seconds + trail.seconds)).toEqual([]);
  });
});
