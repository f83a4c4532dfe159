const WINDOW = { w: 1000, h: 560 };

/** `now` in `more` overrides its snapshot. */
export const block = (x, y, more = {}) => ({
  x,
  y,
  w: 120,
  h: 14,
  kind: 'solid',
  facing: 0,
  looks: [],
  ...more,
});

export function pictureOf(blocks, { snapshot = {}, ...more } = {}) {
  return {
    scene: {
      window: snapshot.window ?? WINDOW,
      floor: 'solid',
      spawn: { x: 50, y: 545 },
      blocks: blocks.map(({ x, y, w, h, kind, facing, looks }) => {
        return { kind, pointer: '', rest: { x, y, w, h }, facing, sweep: { x: 0, y: 0 }, looks };
      }),
    },
    snapshot: {
      tick: 0,
      window: WINDOW,
      scheme: 'dark',
      quarter: 0,
      outcome: 'playing',
      player: { x: 50, y: 545, vx: 0, vy: 0, grounded: true, steering: 0 },
      blocks: blocks.map(({ x, y, now }) => ({
        x,
        y,
        exists: true,
        present: true,
        returns: false,
        strain: 0,
        ...now,
      })),
      wanted: 0,
      wantedAtStart: 0,
      ...snapshot,
    },
    events: [],
    seconds: 0,
    ...more,
  };
}
