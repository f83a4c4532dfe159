// Keeps pictures up with edits: a draft at once, a sharp one at the first pause, and never a backlog.
import type { ThemeRuntime } from '../../../../engine/theme/protocol';
import { messageOf } from '../../../../engine/wording';

export const DRAFT_SIZE = 256;
/** Edits that are this far apart have paused. */
export const PAUSE_MS = 140;
/** While 2D is being drafted, 3D rests this long between pictures. */
const SOLID_REST_MS = 250;

/** The size to paint for a square of so many device pixels. */
export const sharpSize = (pixels: number): number => (pixels > 560 ? 1024 : 512);

export interface Commission<Subject, Picture> {
  /** For 3D, which yields to 2D. */
  isSolid: boolean;
  paint(runtime: ThemeRuntime, subject: Subject, size: number): Promise<Picture>;
  show(picture: Picture): void;
  fail(message: string): void;
}

export interface Sitting<Subject> {
  /** Replaces whatever was wanted before. */
  want(subject: Subject, size: number): void;
  end(): void;
}

/** One request in flight, and at most one waiting for each picture, which take turns. */
class Lane {
  private readonly waiting = new Map<object, () => Promise<void>>();
  private isBusy = false;
  onFree?: () => void;

  constructor(
    private readonly mayStart: () => boolean = () => true,
    private readonly afterEach: () => Promise<void> | void = () => {},
  ) {}

  get isIdle(): boolean {
    return !this.isBusy && this.waiting.size === 0;
  }

  put(owner: object, work: () => Promise<void>): void {
    this.waiting.set(owner, work);
    void this.run();
  }

  drop(owner: object): void {
    this.waiting.delete(owner);
  }

  async run(): Promise<void> {
    const [next] = this.waiting;
    if (this.isBusy || !next || !this.mayStart()) return;
    this.waiting.delete(next[0]);
    this.isBusy = true;
    await next[1]();
    await this.afterEach();
    this.isBusy = false;
    this.onFree?.();
    void this.run();
  }
}

/** Drafts have a runtime to themselves, since a call cannot be cancelled and a sharp layer can take a while. */
export class Easel {
  private draftedAt = -Infinity;
  private readonly drafts = new Lane();
  private readonly sharps = new Lane();
  private readonly solids = new Lane(
    () => this.sharps.isIdle,
    async () => {
      if (Date.now() - this.draftedAt < PAUSE_MS)
        await new Promise((done) => setTimeout(done, SOLID_REST_MS));
    },
  );

  constructor(
    private readonly quick: () => ThemeRuntime,
    private readonly patient: () => ThemeRuntime,
  ) {
    this.sharps.onFree = () => void this.solids.run();
  }

  sit<Subject, Picture>(commission: Commission<Subject, Picture>): Sitting<Subject> {
    const { isSolid } = commission;
    const [draftLane, sharpLane] = isSolid ? [this.solids, this.solids] : [this.drafts, this.sharps];
    let wanted: { subject: Subject; size: number; edition: number } | undefined;
    let shown = { edition: 0, size: 0 };
    let pause: ReturnType<typeof setTimeout> | undefined;

    const paint = async (runtime: ThemeRuntime, size: number): Promise<void> => {
      const { subject, edition } = wanted!;
      try {
        const picture = await commission.paint(runtime, subject, size);
        if (!wanted || edition < shown.edition) return;
        shown = { edition, size };
        commission.show(picture);
        sharpen();
      } catch (failure) {
        if (edition === wanted?.edition) commission.fail(messageOf(failure));
      }
    };
    const sharpen = (): void => {
      if (pause !== undefined || wanted?.edition !== shown.edition || wanted.size <= shown.size) return;
      sharpLane.put(sitting, async () => {
        if (wanted!.size > shown.size) await paint(this.patient(), wanted!.size);
      });
    };

    const sitting: Sitting<Subject> = {
      want: (subject, size) => {
        if (wanted?.subject === subject) {
          wanted.size = size;
          return sharpen();
        }
        wanted = { subject, size, edition: (wanted?.edition ?? 0) + 1 };
        if (!isSolid) this.draftedAt = Date.now();
        clearTimeout(pause);
        if (!isSolid) sharpLane.drop(sitting);
        pause = setTimeout(() => {
          pause = undefined;
          sharpen();
        }, PAUSE_MS);
        draftLane.put(sitting, () => paint(isSolid ? this.patient() : this.quick(), DRAFT_SIZE));
      },
      end() {
        clearTimeout(pause);
        for (const lane of [draftLane, sharpLane]) lane.drop(sitting);
        wanted = undefined;
      },
    };
    return sitting;
  }
}
