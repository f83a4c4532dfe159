import { expect, test } from 'vitest';
import { createRuntime } from '../../../engine/runtime/local-runtime';
import { builtInRegistry } from '../../../hosts/built-in-registry';
import { shootFilm } from './film';
import { layoutOf } from './projector';

const runtime = createRuntime(builtInRegistry, async () => {});
const reference = { w: 800, h: 400 };
const levelOf = (more = {}) => ({
  ...{ kind: 'level', version: 1, id: 'stroll', reference, start: { x: 20, up: 40, w: 100 } },
  ...{ steps: [{ rise: 0, gap: 0, w: 600 }], ...more },
});
const wait = (ticks) => ({ ticks, hold: [] });
const filmOf = (more, ...before) =>
  shootFilm(runtime, levelOf(more), {
    ...{ window: reference, scheme: 'dark' },
    inputs: [...before, { ticks: 400, hold: ['right'] }],
  });
const untilWon = ({ pictures }) =>
  pictures.slice(
    0,
    pictures.findIndex((each) => each.snapshot.outcome === 'won'),
  );

test('keeps the time of play, tells each event once, and goes on after the win', async () => {
  const film = await filmOf();
  untilWon(film).forEach(({ snapshot, seconds }) => expect(snapshot.tick).toBeCloseTo(seconds * 120));
  expect(film.pictures.flatMap(({ events }) => events).filter(({ type }) => type === 'win')).toHaveLength(1);
  expect(film.pictures.at(-1).seconds - untilWon(film).at(-1).seconds).toBeGreaterThan(1);
  expect(layoutOf(film.pictures, 480)).toEqual({ size: { w: 480, h: 240 }, scale: 0.6, isFramed: false });
});

test('plays a long run faster', async () => {
  const film = await filmOf({}, wait(120 * 50));
  expect(film.speed).toBe(2);
  expect(untilWon(film).at(-1).seconds).toBeLessThan(30);
});

test('leaves room for the window at its largest, and turned', async () => {
  const resized = await filmOf({ levers: ['drag'] }, wait(9), { resize: { w: 808, h: 400 } }, wait(9));
  expect(layoutOf(resized.pictures, 2000)).toMatchObject({ size: { w: 808 + 24 }, isFramed: true });
  const turned = await filmOf({ levers: ['turn'] }, wait(9), { turn: 1 }, wait(5), { turn: 3 }, wait(9));
  expect(layoutOf(turned.pictures, 480)).toMatchObject({ size: { w: 462, h: 480 }, isFramed: true });
});

test('follows the player in a level that scrolls', async () => {
  const { pictures } = await filmOf({ scroll: { w: 400, h: 300 } });
  for (const { sight, snapshot } of pictures)
    expect(Math.abs(sight.x + 200 - snapshot.player.x)).toBeLessThan(200);
  expect(layoutOf(pictures, 480).size).toEqual({ w: 400, h: 300 });
});

test('refuses a run that does not win', () =>
  expect(
    shootFilm(runtime, levelOf(), { window: reference, scheme: 'dark', inputs: [wait(31)] }),
  ).rejects.toThrow('does not win'));
