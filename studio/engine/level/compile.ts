// Gives each mechanic its slots, and sorts its hooks by phase, so that a tick visits only those in use.
import type { Attachment, Block, Game, Slot } from '../registry/game';
import type { Hooks, SlotSpec } from '../registry/mechanic';
import type { BuiltBlock, BuiltLevel, MechanicUse } from './build';
import { CLOCK, FIRST_SLOT } from './state';

/** A hook with what it is called on. */
export interface Call<Result = void, Own = Attachment> {
  readonly hook: (game: Game, own: Own) => Result;
  readonly own: Own;
}

class BoundMechanic implements Attachment {
  readonly rank: number;
  readonly params: unknown;
  readonly period: number;
  private readonly phase: number;

  constructor(
    readonly use: MechanicUse,
    readonly block: Block,
    readonly slots: Record<string, Slot>,
    readonly peers: readonly Attachment[],
    private readonly state: Float64Array,
  ) {
    const cycle = use.mechanic.cycle?.(use.params);
    this.rank = peers.length;
    this.params = use.params;
    this.period = cycle?.period ?? Infinity;
    this.phase = cycle?.phase ?? 0;
  }

  get cycles(): number {
    return this.state[CLOCK] / this.period + this.phase;
  }
}

export class LiveBlock implements Block {
  // NaN makes V8 store these as doubles from the start, and update them in place.
  x = NaN;
  y = NaN;
  w = NaN;
  h = NaN;
  isPresent = false;
  /** The moment for which the numbers above hold. */
  locatedAt = -1;
  /** No hook moves or removes it, so it stays located for as long as the layout stays. */
  isFixed = true;
  /** Standing on it may move the player, or change the grip. */
  carries = false;
  travels = false;
  /** While it is near the player: all that it may ever cover, and the next such block in the level's order. */
  left = NaN;
  right = NaN;
  top = NaN;
  bottom = NaN;
  nextNear: LiveBlock | undefined = undefined;

  readonly kind: string;
  readonly present: Call<boolean>[] = [];
  readonly place: Call[] = [];
  readonly carry: Call[] = [];
  readonly push: Call[] = [];
  readonly land: Call[] = [];
  readonly touch: Call[] = [];
  readonly wanted: Call<boolean>[] = [];
  readonly strain: Call<number>[] = [];
  readonly attachments: BoundMechanic[] = [];

  constructor(
    readonly index: number,
    readonly built: BuiltBlock,
  ) {
    this.kind = built.kind;
  }

  mechanic(name: string): Attachment | undefined {
    const { attachments } = this;
    for (let i = 0; i < attachments.length; i++) if (attachments[i].use.key === name) return attachments[i];
    return undefined;
  }
}

const BLOCK_PHASES = ['present', 'place', 'carry', 'push', 'land', 'touch', 'wanted', 'strain'] as const;

export interface Program {
  state: Float64Array;
  blocks: LiveBlock[];
  /** By the mechanic's key. */
  attachments: Map<string, Attachment[]>;
  /** The slots, in the order in which they follow `FIRST_SLOT`. */
  slots: SlotSpec[];
  /** The period of every cycle in the level, in seconds, each once. */
  periods: number[];
  arrive: Call[];
  begin: Call<void, readonly Attachment[]>[];
  control: Call<void, readonly Attachment[]>[];
  hasPush: boolean;
}

function allocateSlots(level: BuiltLevel): {
  specs: SlotSpec[];
  handles: Map<MechanicUse, Record<string, Slot>>;
} {
  const specs: SlotSpec[] = level.panesFor ? [{ resolution: 1 }, { resolution: 1 }] : [];
  const shared = new Map<string, Slot>();
  const handles = new Map<MechanicUse, Record<string, Slot>>();
  for (const use of level.blocks.flatMap((block) => block.uses)) {
    const own: Record<string, Slot> = {};
    for (const [name, spec] of Object.entries(use.mechanic.slots ?? {})) {
      const id = `${use.key} ${name}`;
      own[name] = shared.get(id) ?? ((FIRST_SLOT + specs.push(spec) - 1) as Slot);
      if (spec.shared) shared.set(id, own[name]);
    }
    handles.set(use, own);
  }
  return { specs, handles };
}

export function compileLevel(level: BuiltLevel): Program {
  const { specs, handles } = allocateSlots(level);
  const state = new Float64Array(FIRST_SLOT + specs.length);
  const program: Program = {
    state,
    blocks: [],
    attachments: new Map(),
    slots: specs,
    periods: [],
    arrive: [],
    begin: [],
    control: [],
    hasPush: false,
  };
  const periods = new Set<number>();

  const peersOf = (key: string, { begin, control }: Hooks<Attachment>): Attachment[] => {
    const known = program.attachments.get(key);
    if (known) return known;
    const peers: Attachment[] = [];
    program.attachments.set(key, peers);
    if (begin) program.begin.push({ hook: begin, own: peers });
    if (control) program.control.push({ hook: control, own: peers });
    return peers;
  };

  for (const built of level.blocks) {
    const block = new LiveBlock(program.blocks.length, built);
    for (const use of built.uses) {
      const hooks = use.mechanic.hooks ?? {};
      const peers = peersOf(use.key, hooks);
      const own = new BoundMechanic(use, block, handles.get(use) ?? {}, peers, state);
      peers.push(own);
      block.attachments.push(own);
      if (Number.isFinite(own.period)) periods.add(own.period);
      if (hooks.arrive) program.arrive.push({ hook: hooks.arrive, own });
      for (const phase of BLOCK_PHASES) {
        const hook = hooks[phase];
        if (hook) (block[phase] as Call<unknown>[]).push({ hook, own });
      }
    }
    block.travels = built.travels && !!level.panesFor;
    block.isFixed = block.place.length + block.present.length === 0 && !block.travels;
    block.carries = !block.isFixed || block.carry.length > 0;
    program.blocks.push(block);
    program.hasPush ||= block.push.length > 0;
  }
  program.periods = [...periods];
  return program;
}
