import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { Easel, PAUSE_MS } from './easel';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

/** An easel whose paints end only when the test says so. */
function setUp() {
  const calls = new Map();
  const started = [];
  const shown = [];
  const easel = new Easel(
    () => 'quick',
    () => 'patient',
  );
  const sit = (isSolid = false) =>
    easel.sit({
      isSolid,
      paint: (runtime, subject, size) =>
        new Promise((resolve, reject) => {
          const name = `${subject} ${size}`;
          started.push(`${name} ${runtime}`);
          calls.set(name, (failure) => (failure ? reject(new Error(failure)) : resolve(name)));
        }),
      show: (picture) => shown.push(picture),
      fail: (message) => shown.push(`failed: ${message}`),
    });
  const wait = (ms = 0) => vi.advanceTimersByTimeAsync(ms);
  const finish = (name, failure?) => (calls.get(name)(failure), wait());
  return { sit, started, shown, finish, wait };
}

test('a burst of edits paints the first and the last, and sharpens the last after a pause', async () => {
  const { sit, started, shown, finish, wait } = setUp();
  const picture = sit();
  for (const subject of 'abcd') picture.want(subject, 1024);
  await finish('a 256');
  await finish('d 256');
  expect(started).toEqual(['a 256 quick', 'd 256 quick']);
  await wait(PAUSE_MS);
  await finish('d 1024');
  await wait(10 * PAUSE_MS);
  expect(started.slice(2)).toEqual(['d 1024 patient']);
  expect(shown).toEqual(['a 256', 'd 256', 'd 1024']);
});

test('a sharp paint holds up no draft, and never replaces a newer one', async () => {
  const { sit, shown, finish, wait } = setUp();
  const picture = sit();
  picture.want('a', 512);
  await finish('a 256');
  await wait(PAUSE_MS);
  picture.want('b', 512);
  await finish('b 256');
  await finish('a 512');
  expect(shown).toEqual(['a 256', 'b 256']);
});

test('a larger pane sharpens the picture with no new draft, and a smaller one paints nothing', async () => {
  const { sit, started, finish, wait } = setUp();
  const picture = sit();
  picture.want('a', 512);
  await finish('a 256');
  await wait(PAUSE_MS);
  await finish('a 512');
  picture.want('a', 1024);
  await finish('a 1024');
  picture.want('a', 512);
  await wait(PAUSE_MS);
  expect(started).toEqual(['a 256 quick', 'a 512 patient', 'a 1024 patient']);
});

test('3D holds up no 2D picture, and waits for a sharp one', async () => {
  const { sit, started, finish, wait } = setUp();
  sit(true).want('solid', 512);
  sit().want('flat', 512);
  await finish('flat 256');
  await wait(PAUSE_MS);
  expect(started).toEqual(['solid 256 patient', 'flat 256 quick', 'flat 512 patient']);
  await finish('solid 256');
  await wait(1000);
  expect(started).toHaveLength(3);
  await finish('flat 512');
  expect(started.at(-1)).toBe('solid 512 patient');
});

test('two pictures take turns, however often one changes', async () => {
  const { sit, started, finish } = setUp();
  const [day, night] = [sit(), sit()];
  day.want('day1', 256);
  night.want('night', 256);
  day.want('day2', 256);
  await finish('day1 256');
  expect(started.at(-1)).toBe('night 256 quick');
});

test('only a failure of the latest recipe is told, and the next edit paints again', async () => {
  const { sit, shown, finish, wait } = setUp();
  const picture = sit();
  picture.want('a', 512);
  picture.want('b', 512);
  await finish('a 256', 'old');
  await finish('b 256', 'new');
  await wait(PAUSE_MS);
  picture.want('c', 512);
  await finish('c 256');
  expect(shown).toEqual(['failed: new', 'c 256']);
});

test('a picture that has gone is neither shown nor painted again', async () => {
  const { sit, started, shown, finish, wait } = setUp();
  const picture = sit();
  picture.want('a', 512);
  picture.want('b', 512);
  picture.end();
  await finish('a 256');
  await wait(PAUSE_MS);
  expect([started.length, shown.length]).toEqual([1, 0]);
});
