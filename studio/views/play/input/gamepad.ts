import type { Control, Controls } from './controls';

/** Indexes in the standard mapping. */
const BUTTONS: Record<number, Control> = {
  0: 'jump',
  1: 'rewind',
  2: 'scheme',
  3: 'retry',
  4: 'turnLeft',
  5: 'turnRight',
  6: 'rewind',
  9: 'retry',
  12: 'jump',
  14: 'left',
  15: 'right',
};
const AXES: Record<number, [Control, Control]> = {
  0: ['left', 'right'],
  2: ['narrower', 'wider'],
  3: ['shorter', 'taller'],
};
const DEAD_ZONE = 0.4;

function connectedPads(): Gamepad[] {
  try {
    return navigator.getGamepads().filter((pad) => pad !== null);
  } catch {
    // Missing outside a secure context, and refused in a frame without the permission.
    return [];
  }
}

/** Gamepads send no events for their buttons, so they are read on each frame. Says whether there is one. */
export function pollGamepads(controls: Controls): boolean {
  const pads = connectedPads();
  for (const [button, control] of Object.entries(BUTTONS))
    controls.set(`button ${button}`, pads.some((pad) => pad.buttons[+button]?.pressed) ? control : undefined);
  for (const [axis, [negative, positive]] of Object.entries(AXES)) {
    const tilt = pads.map((pad) => pad.axes[+axis]).find((value) => Math.abs(value) > DEAD_ZONE);
    controls.set(`axis ${axis}`, tilt === undefined ? undefined : tilt < 0 ? negative : positive);
  }
  return pads.length > 0;
}
