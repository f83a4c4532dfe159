import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { overlaps } from '../maths/geometry';
import { captureSnapshot } from './capture';
import { toFrame, toWorld } from './frame';
import { example, examples, extra, hold, level, spawned } from './levels.fixtures';

const outcomeOf = (simulation) => captureSnapshot(simulation).outcome;

function highestPoint(simulation, ticks, ...keys) {
  let top = Infinity;
  for (let tick = 0; tick < ticks; tick++) top = Math.min(top, hold(simulation, 1, ...keys).y);
  return top;
}

describe('running and jumping', () => {
  test('the first tick is in the air, the rest on the ground, up to the speed cap', () => {
    const simulation = spawned(level());
    expect(hold(simulation, 2, 'right').vx).toBeCloseTo((1500 + 2600) / 120);
    expect(hold(simulation, 20, 'right').vx).toBe(260);
    expect(hold(simulation, 1, 'left', 'right').vx).toBeCloseTo(260 - 2800 / 120);
    expect(hold(simulation, 12).vx).toBe(0);
  });

  test('a held jump rises 99 px and is not repeated; a tapped one is cut short', () => {
    const simulation = spawned(level());
    hold(simulation, 1);
    expect(530 - highestPoint(simulation, 80, 'jump')).toBeCloseTo(99.17, 1);
    expect(highestPoint(simulation, 40, 'jump')).toBe(530);
    hold(simulation, 1);
    hold(simulation, 1, 'jump');
    expect(530 - highestPoint(simulation, 40)).toBeLessThan(20);
  });

  test.each([
    [9, true],
    [10, false],
  ])('a press %i ticks after leaving a ledge jumps: %s', (late, jumps) => {
    const simulation = spawned(level({ start: { x: 80, up: 300, w: 40 } }));
    hold(simulation, 1);
    while (simulation.world.grounded) hold(simulation, 1, 'right');
    hold(simulation, late);
    expect(hold(simulation, 1, 'jump').vy < 0).toBe(jumps);
  });

  test("the level's own physics apply", () => {
    const simulation = spawned(level({ physics: { gravity: 1200, runSpeed: 100 } }));
    expect(hold(simulation, 30, 'right').vx).toBe(100);
    expect(530 - highestPoint(simulation, 100, 'jump')).toBeCloseTo(201.25, 1);
  });
});

describe('collisions', () => {
  test('a wall stops the player and its speed; the window stops only the player', () => {
    const walled = hold(spawned(level({ extras: [extra('solid', 150, 400, 26, 160)] })), 60, 'right');
    expect([walled.x, walled.vx]).toEqual([128, 0]);
    const cornered = hold(spawned(level()), 90, 'left');
    expect([cornered.x, cornered.vx]).toEqual([0, -260]);
  });

  test('a solid on the player pushes it out the shortest way', () => {
    expect(hold(spawned(level({ extras: [extra('solid', 98, 400, 60, 160)] })), 1).x).toBe(76);
  });

  test('two solids with no room between them crush', () => {
    const simulation = spawned(
      level({ extras: [extra('solid', 20, 300, 65, 400), extra('solid', 95, 300, 65, 400)] }),
    );
    hold(simulation, 1);
    expect(outcomeOf(simulation)).toBe('dead-crush');
  });

  test('a deadly floor kills, and the run then stands still', () => {
    const simulation = spawned(level({ floor: 'deadly', start: { x: 80, up: 60, w: 40 } }));
    hold(simulation, 100, 'right');
    expect(outcomeOf(simulation)).toBe('dead-fall');
    expect(simulation.steps).toBeLessThan(100);
  });
});

describe('the window', () => {
  const pinned = level({ start: { x: 700, up: 100, edge: 'right' } });

  test('a standing player moves with its support', () => {
    const simulation = spawned(pinned);
    hold(simulation, 2);
    simulation.resize({ w: 992, h: 568 });
    expect(hold(simulation, 5)).toMatchObject({ x: 706, y: 438, grounded: true });
  });

  test('a player on the floor follows the floor', () => {
    const simulation = spawned(level());
    hold(simulation, 2);
    simulation.resize({ w: 1000, h: 552 });
    expect(hold(simulation, 1)).toMatchObject({ x: 80, y: 522 });
    expect(outcomeOf(simulation)).toBe('playing');
  });

  test.each([0, 1, 2, 3])('an airborne player keeps its place in the world, after %i turns', (turns) => {
    const simulation = spawned(pinned);
    hold(simulation, 10, 'jump');
    for (let turn = 0; turn < turns; turn++) simulation.turn(1);
    const before = simulation.playerRect;
    simulation.resize({ w: 992, h: 568 });
    expect(simulation.playerRect.x).toBeCloseTo(before.x);
    expect(simulation.playerRect.y).toBeCloseTo(before.y);
  });

  test('after a turn of 1 the player keeps its direction in the world, and falls to the left side', () => {
    const simulation = spawned(level({ start: { x: 400, up: 0 } }));
    hold(simulation, 30, 'right');
    simulation.turn(1);
    expect(simulation.world).toMatchObject({ vx: 0, vy: -260, grounded: false });
    hold(simulation, 200);
    expect(simulation.playerRect).toMatchObject({ x: 0, w: 30, h: 22 });
  });
});

describe('properties', () => {
  const moves = fc.array(
    fc.record({ keys: fc.nat(7), ticks: fc.integer({ min: 1, max: 30 }), lever: fc.nat(12) }),
    { minLength: 5, maxLength: 40 },
  );
  const anyExample = fc.constantFrom(...examples().map((document) => document.id));

  function play(simulation, { keys, ticks, lever }) {
    const { w, h, scheme } = simulation.world.window;
    if (lever === 0) simulation.turn(1);
    if (lever === 1) simulation.setScheme(scheme === 'dark' ? 'light' : 'dark');
    if (lever === 2) simulation.resize({ w: w - 8, h: h + 4 });
    for (let tick = 0; tick < ticks; tick++) simulation.tick(keys);
  }

  test('the state array is the whole state: a copy in another simulation goes on the same', () => {
    fc.assert(
      fc.property(anyExample, moves, (id, script) => {
        const document = { ...example(id), floor: 'solid' };
        const original = spawned(document);
        for (const move of script) {
          const copy = spawned(document, { w: 700, h: 700 });
          copy.loadFrom(original.state, 0);
          play(original, move);
          play(copy, move);
          expect(copy.state).toEqual(original.state);
        }
      }),
      { seed: 2, numRuns: 60 },
    );
  });

  test('the cached clearings change nothing: a run with every collision tested ends each move the same', () => {
    const debris = fc.array(
      fc
        .tuple(
          fc.constantFrom('solid', 'solid', 'solid', 'spike'),
          fc.nat(600),
          fc.integer({ min: 300, max: 550 }),
          fc.integer({ min: 4, max: 300 }),
          fc.integer({ min: 4, max: 40 }),
        )
        .map((fields) => extra(...fields)),
      { maxLength: 12 },
    );
    fc.assert(
      fc.property(anyExample, debris, moves, (id, added, script) => {
        const { extras = [], ...rest } = example(id);
        const document = { ...rest, floor: 'solid', extras: [...extras, ...added] };
        const [quick, thorough] = [spawned(document), spawned(document)];
        const { clearOfSolids, clearOfZones } = thorough.world.vicinity;
        clearOfSolids.holds = clearOfZones.holds = () => false;
        for (const move of script) {
          play(quick, move);
          play(thorough, move);
          expect(quick.state).toEqual(thorough.state);
        }
      }),
      { seed: 5, numRuns: 300 },
    );
  });

  test('a live player ends each move finite, within the window and outside every solid', () => {
    fc.assert(
      fc.property(anyExample, moves, (id, script) => {
        const simulation = spawned({ ...example(id), floor: 'solid' });
        const { world } = simulation;
        for (const move of script) {
          play(simulation, move);
          if (!simulation.playing) return;
          const inset = { x: world.x + 1e-6, y: world.y + 1e-6, w: 22 - 2e-6, h: 30 - 2e-6 };
          const solids = world.program.blocks.filter(
            (block) => block.kind === 'solid' && world.locate(block),
          );
          expect(solids.filter((solid) => overlaps(inset, solid))).toEqual([]);
          expect(world.x >= 0 && world.x + 22 <= world.layout.frame.w && world.y >= 0).toBe(true);
          expect(simulation.state.every(Number.isFinite)).toBe(true);
        }
      }),
      { seed: 3, numRuns: 150 },
    );
  });

  test('a rectangle comes back from any frame unchanged', () => {
    const rect = fc.record({ x: fc.nat(900), y: fc.nat(500), w: fc.nat(200), h: fc.nat(200) });
    fc.assert(
      fc.property(rect, fc.constantFrom(0, 1, 2, 3), (given, quarter) => {
        const size = { w: 1000, h: 560 };
        expect(toWorld(toFrame(given, size, quarter), size, quarter)).toEqual({ ...given });
      }),
      { seed: 4 },
    );
  });
});

test('a window keeps its fraction of a pixel', () => {
  const simulation = spawned(level({ reference: { w: 400.5, h: 560.75 } }));
  expect(hold(simulation, 300, 'right')).toMatchObject({ x: 378.5, y: 530.75 });
  simulation.resize({ w: 400.25, h: 560.75 });
  expect(hold(simulation, 1, 'right').x).toBe(378.25);
});
