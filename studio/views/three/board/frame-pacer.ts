/** A picture that has lasted this long is a still. */
const STILL_MS = 250;

/**
 * Draws frames on demand, and never while the GPU is still at the last one: a slow GPU would queue them up, and fall
 * seconds behind a drag. With `hasDrafts`, a change is drawn roughly first, and sharply once changes stop.
 */
export class FramePacer {
  private frame = 0;
  private fence: WebGLSync | null = null;
  private isStale = false;
  private activeAt = 0;

  constructor(
    private readonly gl: WebGL2RenderingContext,
    private readonly hasDrafts: boolean,
    private readonly render: (isStill: boolean) => void,
    /** While it is, more changes are to come. */
    private readonly isHeld: () => boolean,
  ) {}

  request(): void {
    this.isStale = true;
    this.frame ||= requestAnimationFrame(() => this.tick());
  }

  private tick(): void {
    const { gl } = this;
    this.frame = 0;
    const isFree = !this.fence || gl.getSyncParameter(this.fence, gl.SYNC_STATUS) !== gl.UNSIGNALED;
    if (!isFree || this.isStale || this.isHeld()) this.activeAt = performance.now();
    const isStill = !this.hasDrafts || performance.now() - this.activeAt > STILL_MS;
    if (isFree && (this.isStale || isStill)) {
      this.isStale = false;
      this.render(isStill);
      gl.deleteSync(this.fence);
      this.fence = gl.fenceSync(gl.SYNC_GPU_COMMANDS_COMPLETE, 0);
      gl.flush();
      if (isStill) return;
    }
    this.frame ||= requestAnimationFrame(() => this.tick());
  }

  stop(): void {
    cancelAnimationFrame(this.frame);
    this.frame = 0;
    this.gl.deleteSync(this.fence);
    this.fence = null;
  }
}
