import { TICKS_PER_SECOND } from '../../studio/engine/level/physics';

/** Presses a witness's keys on the player's page. Frames come from here meanwhile, so a slow machine plays the same run. */
export const playRun = (page, { inputs }) =>
  page.evaluate(
    async ([inputs, tickMs]) => {
      const CODES = { left: 'ArrowLeft', right: 'ArrowRight', jump: 'Space' };
      const realFrame = requestAnimationFrame;
      const waiting = [];
      window.requestAnimationFrame = (callback) => waiting.push(callback);
      let now = await new Promise(realFrame);
      const frame = (ticks) => {
        now += ticks * tickMs;
        waiting.splice(0).forEach((callback) => callback(now));
        return new Promise((done) => setTimeout(done));
      };
      const focused = ({ activeElement }) =>
        activeElement.shadowRoot ? focused(activeElement.shadowRoot) : activeElement;
      const send = (type, code) =>
        focused(document).dispatchEvent(new KeyboardEvent(type, { code, bubbles: true, composed: true }));
      for (const { ticks, hold } of inputs) {
        for (const [key, code] of Object.entries(CODES)) send(hold.includes(key) ? 'keydown' : 'keyup', code);
        await frame(0);
        // A longer frame would count as a stall.
        for (let left = ticks; left > 0; left -= 24) await frame(Math.min(left, 24));
      }
      Object.values(CODES).forEach((code) => send('keyup', code));
      window.requestAnimationFrame = realFrame;
      waiting.forEach((callback) => realFrame(callback));
    },
    [inputs, 1000 / TICKS_PER_SECOND],
  );

/**
 * As `playRun`, but in the studio and by real input: `start` begins play, and `setHeld` presses and releases.
 * Only the frames come from here.
 */
export async function playRunBy(page, { inputs }, { start, setHeld }) {
  const frames = await page.evaluateHandle(async (tickMs) => {
    const [realFrame, realPost] = [requestAnimationFrame, Worker.prototype.postMessage];
    const waiting = [];
    const answers = [];
    window.requestAnimationFrame = (callback) => waiting.push(callback);
    // The game runs in a worker, and passes over any frame that comes before its answer.
    Worker.prototype.postMessage = function (call, ...rest) {
      if (call?.args?.[0]?.type === 'advance')
        answers.push(
          new Promise((done) =>
            this.addEventListener('message', ({ data }) => data.id === call.id && done()),
          ),
        );
      realPost.call(this, call, ...rest);
    };
    const pause = () => new Promise((done) => setTimeout(done));
    let now = await new Promise(realFrame);
    async function frame(ticks) {
      now += ticks * tickMs;
      waiting.splice(0).forEach((callback) => callback(now));
      await pause();
      await Promise.all(answers.splice(0));
      await pause();
    }
    return {
      async pass(ticks) {
        await frame(0);
        for (let left = ticks; left > 0; left -= 24) await frame(Math.min(left, 24));
      },
      release() {
        window.requestAnimationFrame = realFrame;
        Worker.prototype.postMessage = realPost;
        waiting.forEach((callback) => realFrame(callback));
      },
    };
  }, 1000 / TICKS_PER_SECOND);
  const pass = (ticks) => frames.evaluate((each, count) => each.pass(count), ticks);

  await start();
  while (!(await page.locator('.pp-surface[data-mode="playing"]').count())) await pass(0);
  let held = [];
  for (const { ticks, hold } of [...inputs, { ticks: 0, hold: [] }]) {
    for (const key of held) if (!hold.includes(key)) await setHeld(key, false);
    for (const key of hold) if (!held.includes(key)) await setHeld(key, true);
    held = hold;
    await pass(ticks);
  }
  await frames.evaluate((each) => each.release());
}
