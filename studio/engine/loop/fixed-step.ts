// Turns the timestamps of frames into whole ticks. It reads no clock of its own.
import { TICKS_PER_SECOND } from '../level/physics';

const TICKS_PER_MS = TICKS_PER_SECOND / 1000;
/** After a longer stall the level loses the time, so that the player does not lose the run. */
const LONGEST_CATCH_UP_MS = 250;
/** Keeps a frame of exactly two ticks from being counted as 1.999… */
const ROUNDING_TICKS = 1e-6;
const METERED_MS = 500;

export class FixedStep {
  running = false;
  /** How far the present is past the last tick, from 0 up to 1: the share to interpolate by. */
  share = 0;
  private lastMs: number | undefined;

  /** Time counts from the next timestamp, so none that passed while stopped is caught up. */
  start(): void {
    if (!this.running) this.lastMs = undefined;
    this.running = true;
  }

  stop(): void {
    this.running = false;
  }

  /** The ticks that have fallen due since the last call. */
  ticksDue(nowMs: number): number {
    if (!this.running) return 0;
    const elapsedMs = Math.min(Math.max(nowMs - (this.lastMs ?? nowMs), 0), LONGEST_CATCH_UP_MS);
    this.lastMs = nowMs;
    const due = this.share + elapsedMs * TICKS_PER_MS;
    const ticks = Math.floor(due + ROUNDING_TICKS);
    this.share = Math.max(due - ticks, 0);
    return ticks;
  }
}

/** Frames and updates per second, averaged over half a second. */
export class RateMeter {
  fps = 0;
  ups = 0;
  private sinceMs: number | undefined;
  private frames = 0;
  private ticks = 0;

  /** Counts one frame, and the ticks played since the one before. */
  count(nowMs: number, ticks: number): void {
    if (this.sinceMs === undefined) return this.beginPeriod(nowMs);
    this.frames++;
    this.ticks += ticks;
    const elapsedMs = nowMs - this.sinceMs;
    if (elapsedMs < METERED_MS) return;
    this.fps = Math.round((this.frames * 1000) / elapsedMs);
    this.ups = Math.round((this.ticks * 1000) / elapsedMs);
    this.beginPeriod(nowMs);
  }

  reset(): void {
    this.fps = this.ups = 0;
    this.beginPeriod(undefined);
  }

  private beginPeriod(nowMs: number | undefined): void {
    this.sinceMs = nowMs;
    this.frames = this.ticks = 0;
  }
}
