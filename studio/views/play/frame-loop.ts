/** Calls `onFrame` at the next animation frame after each `wake`, and at no other time. A hidden tab gets none. */
export class FrameLoop {
  private request: number | undefined;

  constructor(
    private readonly onFrame: (nowMs: number) => void,
    private readonly signal: AbortSignal,
  ) {}

  wake(): void {
    if (this.request !== undefined || document.hidden) return;
    this.request = requestAnimationFrame((nowMs) => {
      this.request = undefined;
      if (!this.signal.aborted && !document.hidden) this.onFrame(nowMs);
    });
  }
}
