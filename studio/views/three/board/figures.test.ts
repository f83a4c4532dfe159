import { Quaternion, Vector3 } from 'three';
import { describe, expect, it } from 'vitest';
import { gameOf, placed } from '../../../engine/board/boards.fixtures';
import { GUTTER_MIDDLE } from '../../../engine/board/profile';
import { Figures } from './figures';
import { siteFor } from './site';
import { pictureOf, worldAt } from './tables.fixtures';

const game = gameOf(placed('e7 e8', 'e9 a1'));
const start = pictureOf(game);
const pushed = { ...start, snapshot: game.rules.snapshot(game.rules.apply(game.state, 'e7e8').state, {}) };
const [mover, victim] = [6, 8].map((q) => start.snapshot.pieces.find((piece) => piece.q === q).id);

function goingTo(next, first = start) {
  const [figures, firstSite] = [new Figures(), siteFor(first)];
  const site = siteFor(next, firstSite);
  figures.aim(first, firstSite, 0);
  figures.aim(next, site, 0);
  const at = (ms, id) => (figures.advance(ms), figures.now.find((figure) => figure.id === id));
  return { figures, site, at, offsetOf: ({ x, y }) => site.layout.edgeAt(x, y).offset };
}

describe('pieces in 3D', () => {
  it('rolls a marble forward to its new cell, as far as it travels', () => {
    const { figures, site, at } = goingTo(pushed);
    const { pitch, marbleRadius } = site.layout;
    const seat = site.layout.seatOn({ q: 7, r: 4 });
    expect(at(150, mover).x).toBeCloseTo(seat.x - pitch / 2);
    expect(at(300, mover)).toMatchObject(seat);
    const eastward = new Quaternion().setFromAxisAngle(new Vector3(0, 0, -1), pitch / marbleRadius);
    expect(at(300, mover).roll.angleTo(eastward)).toBeCloseTo(0);
    expect(figures.advance(2000)).toBe(false);
  });

  it('drops an ejected marble where it left, or rolls it along the gutter to the line', () => {
    const exit = goingTo(pushed);
    expect(exit.at(2000, victim).x).toBeGreaterThan(570);
    const { at, offsetOf } = goingTo({ ...pushed, gutter: 'lined' });
    for (let ms = 300; ms < 1500; ms += 100) expect(offsetOf(at(ms, victim))).toBeCloseTo(GUTTER_MIDDLE, 0);
    expect(at(2000, victim).y).toBeGreaterThan(550);
  });

  it('carries on when another picture comes in mid-move, and jumps when told not to glide', () => {
    const { figures, site, at } = goingTo(pushed);
    at(150, mover);
    figures.aim({ ...pushed, cursor: { q: 4, r: 4 } }, site, 150);
    expect(at(300, mover)).toMatchObject(site.centreOf({ q: 7, r: 4 }));
    const jump = goingTo({ ...pushed, glides: false });
    expect(jump.figures.advance(0)).toBe(false);
    expect(jump.at(0, mover)).toMatchObject(site.centreOf({ q: 7, r: 4 }));
  });

  it('scrolls a large board under its hero, and shows only the patch', () => {
    const { figures, site, at } = goingTo(worldAt(501, 500), worldAt(500, 500));
    expect(site.window).toEqual({ q: 494, r: 493, width: 15, height: 15 });
    expect([site.cells().length, figures.now.length]).toEqual([169, 2]);
    expect(at(150, 0).x).toBeCloseTo(320);
    expect(figures.drift.x).toBeCloseTo(site.layout.pitch / 2);
    expect(at(150, 1).x).toBeCloseTo(site.centreOf({ q: 503, r: 500 }).x + figures.drift.x);
    expect(goingTo(worldAt(0, 0), worldAt(500, 500)).figures.advance(0)).toBe(false);
  });
});
