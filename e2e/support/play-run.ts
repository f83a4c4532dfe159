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
      const send = (type, code) => dispatchEvent(new KeyboardEvent(type, { code }));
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
