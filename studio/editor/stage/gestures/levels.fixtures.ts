import fc from 'fast-check';
import { applyJsonEdits } from '../../../engine/document/edit';
import { buildLevel } from '../../../engine/level/build';
import { inspectLevel, outlineLevel } from '../../../engine/level/describe';
import { builtInRegistry } from '../../../hosts/built-in-registry';

export const levelOf = (parts) => ({
  kind: 'level',
  version: 1,
  id: 'test',
  reference: { w: 1000, h: 560 },
  start: { x: 80, up: 40 },
  ...parts,
});

export const outlineOf = (level) => outlineLevel(buildLevel(level, builtInRegistry));

export const blocksOf = (level, size = level.reference) =>
  inspectLevel(buildLevel(level, builtInRegistry), size).blocks;

/** Through the text, as the studio does it. */
export const edited = (level, edits) => JSON.parse(applyJsonEdits(JSON.stringify(level, null, 2), edits));

const between = (min, max) => fc.integer({ min, max });
const some = (keys) => fc.record(keys, { requiredKeys: [] });
const edges = { edge: fc.constantFrom('left', 'right'), vedge: fc.constantFrom('top', 'bottom') };

const step = some({
  rise: between(-80, 110),
  gap: between(-40, 160),
  w: between(40, 200),
  turn: fc.boolean(),
  orb: fc.constant(true),
  motion: fc.record({ dx: between(-40, 40), dy: between(-30, 30) }),
  ...edges,
});
const steps = fc.array(step, { minLength: 1, maxLength: 4 });

const segments = fc
  .tuple(
    between(0, 3),
    fc.array(fc.tuple(steps, fc.constantFrom(1, 3), fc.boolean()), { minLength: 2, maxLength: 3 }),
  )
  .map(([first, parts]) => {
    let quarter = first;
    return parts.map(([middle, turns, caught], index) => ({
      designedFor: index === 0 ? quarter : (quarter = (quarter + turns) % 4),
      steps: [
        ...(index > 0 && caught ? [{ catch: true }] : []),
        ...middle,
        ...(index < parts.length - 1 ? [{ rise: 20, pivot: true }] : []),
      ],
    }));
  });

/** Levels that build, refused or not: in every quarter, with turns, pivots, catches, motion and their own physics. */
export const anyLevel = fc
  .tuple(
    fc.record({ x: between(20, 400), up: fc.constantFrom(0, 40, 200), ...edges }),
    fc.oneof(fc.record({ steps, designedFor: between(0, 3) }), fc.record({ segments })),
    some({
      physics: some({
        gravity: between(1200, 4000),
        runSpeed: between(150, 500),
        jumpSpeed: between(400, 1000),
      }),
    }),
  )
  .map(([start, path, rest]) => levelOf(JSON.parse(JSON.stringify({ start, ...path, ...rest }))));

export const anyMove = fc.record({ x: between(-400, 400), y: between(-200, 200) });

export const holds = (...parts) => fc.assert(fc.property(...parts), { seed: 7, numRuns: 200 });

export const pick = (list, index) => list[index % list.length];
