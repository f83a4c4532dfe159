interface Waiting {
  topic: string | undefined;
  call: () => Promise<void>;
  done: Promise<void>;
}

/** Runs calls one at a time, in order, so that a slow runtime is never buried under a drag or a burst of typing. */
export class CallQueue {
  private unfinished = 0;
  private tail = Promise.resolve();
  private lastWaiting: Waiting | undefined;

  constructor(private readonly onFailure: (failure: unknown) => void) {}

  get idle(): boolean {
    return this.unfinished === 0;
  }

  /** A call takes the place of the one before it, if that has the same `topic` and has not begun. */
  add(call: () => Promise<void>, topic?: string): Promise<void> {
    if (topic && this.lastWaiting?.topic === topic) {
      this.lastWaiting.call = call;
      return this.lastWaiting.done;
    }
    this.unfinished++;
    const done = this.tail
      .then(() => {
        if (this.lastWaiting === waiting) this.lastWaiting = undefined;
        return waiting.call();
      })
      .catch(this.onFailure)
      .finally(() => this.unfinished--);
    const waiting: Waiting = { topic, call, done };
    this.lastWaiting = waiting;
    return (this.tail = done);
  }
}
