// The places in which a player ends up by making mistakes.
import type { AuditContext, HeldKey, Point, Run, Size } from 'playproof/plugin';
import { atSpawn, beat, beatsOf, playBeat, type Beat } from './timeline';

export interface Place {
  ledge: string;
  support: string | undefined;
  at: Point;
  size: Size;
  /** Whether the winning run stands on the same ledge, with the level in another state. */
  isOnPath: boolean;
  /** The run that gets there. */
  beats: Beat[];
}

interface Visit extends Place {
  comeBack(): void;
}

const LONGEST_FUMBLE = 900;
const MOST_PLACES = 400;
/** The same ledge, with other things collected or crumbled. */
const MOST_VARIANTS = 6;

/** For each tick from a standing start. */
type Fumble = (tick: number) => Beat;

const STILL = beat([]);
const FUMBLES: Fumble[] = [
  () => STILL,
  ...(['left', 'right'] as HeldKey[]).flatMap((side): Fumble[] => {
    const [walk, leap] = [beat([side]), beat([side, 'jump'])];
    return [
      () => walk,
      ...[1, 20, 45].map(
        (delay) => (tick: number) => (tick >= delay && (tick - delay) % 90 < 45 ? leap : walk),
      ),
      (tick) => (tick % 30 < 8 ? walk : STILL),
    ];
  }),
];

export class Fumbler {
  /** Not on the way of a run that is known to win. */
  readonly strayed: Visit[] = [];
  private readonly open: Visit[] = [];
  private readonly variants = new Map<string, Set<string>>();
  private readonly path = new Set<string>();
  private readonly run: Run;
  private readonly backToSpawn: () => void;

  constructor({ level, witness, simulate }: AuditContext) {
    this.run = simulate(level, atSpawn(witness));
    this.backToSpawn = this.run.save();
    this.follow(beatsOf(witness), true);
  }

  follow(beats: readonly Beat[], wins = false): void {
    this.backToSpawn();
    let wasGrounded = false;
    beats.forEach((each, tick) => {
      playBeat(this.run, each);
      if (!wasGrounded) this.note(() => beats.slice(0, tick + 1), wins);
      wasGrounded = this.run.grounded;
    });
  }

  /** Makes every mistake from each place, and from those that they lead to. */
  explore(): void {
    const { run, open } = this;
    for (let from = open.shift(); from && this.strayed.length < MOST_PLACES; from = open.shift())
      for (const fumble of FUMBLES) {
        from.comeBack();
        const { beats: before } = from;
        for (let tick = 0, wasGrounded = true; tick < LONGEST_FUMBLE && run.outcome === 'playing'; tick++) {
          playBeat(run, fumble(tick));
          const lands = run.grounded && !wasGrounded;
          if (lands) this.note(() => [...before, ...Array.from({ length: tick + 1 }, (_, at) => fumble(at))]);
          if (lands && run.ledge !== from.ledge) break;
          wasGrounded = run.grounded;
        }
      }
  }

  private note(beats: () => Beat[], wins = false): void {
    const { run } = this;
    if (!run.grounded || run.outcome !== 'playing') return;
    const { ledge, memory } = run;
    const known = this.variants.get(ledge) ?? new Set();
    if (known.has(memory) || known.size >= MOST_VARIANTS) return;
    this.variants.set(ledge, known.add(memory));
    if (wins) this.path.add(ledge);
    const visit = {
      ledge,
      support: run.support,
      at: run.centre,
      size: run.window,
      isOnPath: this.path.has(ledge),
      beats: beats(),
      comeBack: run.save(),
    };
    this.open.push(visit);
    if (!wins) this.strayed.push(visit);
  }
}
