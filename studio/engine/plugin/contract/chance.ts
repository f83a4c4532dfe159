// Notices a call to a source of chance or of time, even one whose result seldom matters.

export interface ChanceCall {
  /** Such as `Math.random()`. */
  name: string;
  isClock: boolean;
  stack?: string;
}

type Holder = Record<string, unknown>;
type Action = (...args: unknown[]) => unknown;

const SOURCES = [
  ['Math', 'random', false],
  ['crypto', 'getRandomValues', false],
  ['crypto', 'randomUUID', false],
  ['Date', 'now', true],
  ['performance', 'now', true],
] as const;

/** Gives what puts it back. A host may have removed or frozen it, and then nothing is done. */
function replace(holder: Holder | undefined, key: string, traps: ProxyHandler<Action>): () => void {
  const real = holder?.[key];
  if (!holder || typeof real !== 'function') return () => {};
  const own = Object.getOwnPropertyDescriptor(holder, key);
  const value = new Proxy(real as Action, traps);
  Reflect.defineProperty(holder, key, own && 'value' in own ? { value } : { value, configurable: true });
  return () => void (own ? Reflect.defineProperty(holder, key, own) : Reflect.deleteProperty(holder, key));
}

export class ChanceWatch {
  /** The first that was noticed. */
  call: ChanceCall | undefined;
  private isOn = false;

  async during<Result>(work: () => Result | Promise<Result>): Promise<Result> {
    const restorers = this.install();
    this.isOn = true;
    try {
      return await work();
    } finally {
      this.isOn = false;
      for (const restore of restorers) restore();
    }
  }

  /** For the host's own work, which may well read a clock. */
  async aside(work: () => Promise<void>): Promise<void> {
    const wasOn = this.isOn;
    this.isOn = false;
    await work();
    this.isOn = wasOn;
  }

  private install(): (() => void)[] {
    const globals = globalThis as unknown as Record<string, Holder>;
    const note = (name: string, isClock: boolean): void => {
      if (this.isOn) this.call ??= { name, isClock, stack: new Error().stack };
    };
    const noting = (name: string, isClock: boolean): ProxyHandler<Action> => ({
      apply: (real, self, args) => (note(name, isClock), Reflect.apply(real, self, args)),
    });
    // A host's console may time its lines.
    const unwatched: ProxyHandler<Action> = {
      apply: (real, self, args) => {
        const wasOn = this.isOn;
        this.isOn = false;
        try {
          return Reflect.apply(real, self, args);
        } finally {
          this.isOn = wasOn;
        }
      },
    };
    return [
      ...SOURCES.map(([holder, key, isClock]) =>
        replace(globals[holder], key, noting(`${holder}.${key}()`, isClock)),
      ),
      ...Object.keys(globals.console ?? {}).map((key) => replace(globals.console, key, unwatched)),
      replace(globals, 'Date', {
        ...noting('Date()', true),
        construct(real, args, target) {
          if (args.length === 0) note('new Date()', true);
          return Reflect.construct(real, args, target);
        },
      }),
    ];
  }
}
