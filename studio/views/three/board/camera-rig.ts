import { ANGLE_STEP, eased, spun } from '../../camera';
import type { Camera } from '../../table-view';

/** Follows the camera that the pictures ask for, and does the turning of auto-rotation. */
export class CameraRig {
  shown: Camera;
  private lastMs: number | undefined;

  /** `onStep` hears of each 10° that auto-rotation heads into, so that the shared azimuth keeps up. */
  constructor(
    private wanted: Camera,
    private readonly onStep: (azimuth: number) => void,
  ) {
    this.shown = wanted;
  }

  aim(wanted: Camera, nowMs: number, jumps: boolean): void {
    this.wanted = wanted;
    this.lastMs ??= nowMs;
    if (jumps) this.shown = wanted.isAutoRotating ? { ...wanted, azimuth: this.shown.azimuth } : wanted;
  }

  /** Returns whether it is still on its way. */
  advance(nowMs: number): boolean {
    const { wanted, shown } = this;
    const seconds = (nowMs - (this.lastMs ?? nowMs)) / 1000;
    if (wanted.isAutoRotating) {
      this.shown = spun(eased(shown, { ...wanted, azimuth: shown.azimuth }, seconds), Math.min(seconds, 1));
      const [from, to] = [shown, this.shown].map(
        ({ azimuth }) => Math.ceil(azimuth / ANGLE_STEP) * ANGLE_STEP,
      );
      if (to !== from) this.onStep(to % 360);
    } else this.shown = eased(shown, wanted, seconds);
    this.lastMs = this.shown === wanted ? undefined : nowMs;
    return this.shown !== wanted;
  }
}
