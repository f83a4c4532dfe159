// A search calls hooks millions of times, so their guards are written for speed.
import type { LiveBlock } from '../level/compile';
import * as S from '../level/state';
import type { World } from '../level/world';
import type { Attachment, Game } from '../registry/game';
import type { Hooks } from '../registry/mechanic';
import type { PluginError, PluginSite } from './fault';
import { badResult, placeOf, thrownBy, type Guard } from './guard';
import * as is from './rules';
import type { Tracer } from './tracer';

type HookName = keyof Hooks<Attachment>;
type Hook<Own> = (game: Game, own: Own) => unknown;

const answerFlaw = is.flawFinder(is.flag, 'the answer');
const { abs } = Math;

/** What is done before and after one hook. The sums are quick, and only a doubtful one is looked into. */
class Watch {
  private readonly tracer: Tracer;
  /** By the block's index. A look-up in a WeakMap costs more than most hooks. */
  private readonly known: { block: LiveBlock; site: PluginSite }[] = [];

  constructor(
    private readonly name: HookName,
    private readonly guard: Guard,
  ) {
    this.tracer = guard.tracer;
  }

  before(own: Attachment): void {
    if (this.tracer.wants(own)) this.tracer.enter(this.siteOf(own));
  }

  blame(own: Attachment, thrown: unknown): PluginError {
    return thrownBy(this.siteOf(own), placeOf(this.guard.site, this.name), thrown);
  }

  checkPlayer(game: Game, own: Attachment): void {
    const { state } = game as World;
    if (!(abs(state[S.X]) + abs(state[S.Y]) + abs(state[S.VX]) + abs(state[S.VY]) <= is.FARTHEST))
      this.checkEach(own, game, 'game', ['x', 'y', 'vx', 'vy']);
  }

  checkEach<Holder>(own: Attachment, holder: Holder, name: string, keys: (keyof Holder & string)[]): void {
    const key = keys.find((each) => !is.isMeasure(holder[each]));
    if (key) this.refuse(own, `it left ${name}.${key} at ${is.shown(holder[key])}`);
  }

  refuse(own: Attachment, flaw: string): never {
    throw badResult(this.siteOf(own), placeOf(this.guard.site, this.name), flaw);
  }

  private siteOf(own: Attachment): PluginSite {
    const block = own.block as LiveBlock;
    if (this.known[block.index]?.block !== block)
      this.known[block.index] = { block, site: { ...this.guard.site, pointer: block.built.pointer } };
    return this.known[block.index].site;
  }
}

// V8 inlines a hook only into a function that calls few others. So each sort has its own, alike as they are.

const beginning =
  (hook: Hook<readonly Attachment[]>, watch: Watch): Hook<readonly Attachment[]> =>
  (game, all) => {
    watch.before(all[0]);
    try {
      hook(game, all);
    } catch (thrown) {
      throw watch.blame(all[0], thrown);
    }
    watch.checkPlayer(game, all[0]);
  };

const controlling =
  (hook: Hook<readonly Attachment[]>, watch: Watch): Hook<readonly Attachment[]> =>
  (game, all) => {
    watch.before(all[0]);
    try {
      hook(game, all);
    } catch (thrown) {
      throw watch.blame(all[0], thrown);
    }
    watch.checkPlayer(game, all[0]);
  };

const acting =
  (hook: Hook<Attachment>, watch: Watch): Hook<Attachment> =>
  (game, own) => {
    watch.before(own);
    try {
      hook(game, own);
    } catch (thrown) {
      throw watch.blame(own, thrown);
    }
    watch.checkPlayer(game, own);
  };

const answering =
  (hook: Hook<Attachment>, watch: Watch): Hook<Attachment> =>
  (game, own) => {
    watch.before(own);
    let answer: unknown;
    try {
      answer = hook(game, own);
    } catch (thrown) {
      throw watch.blame(own, thrown);
    }
    watch.checkPlayer(game, own);
    return typeof answer === 'boolean' ? answer : watch.refuse(own, answerFlaw(answer)!);
  };

const placing = (hook: Hook<Attachment>, watch: Watch): Hook<Attachment> =>
  acting((game, own) => {
    hook(game, own);
    const { block } = own;
    if (!is.isMeasure(block.x + block.y + block.w + block.h))
      watch.checkEach(own, block, 'block', ['x', 'y', 'w', 'h']);
  }, watch);

const carrying = (hook: Hook<Attachment>, watch: Watch): Hook<Attachment> =>
  acting((game, own) => {
    hook(game, own);
    if (!is.isMeasure(game.acceleration + game.braking))
      watch.checkEach(own, game, 'game', ['acceleration', 'braking']);
  }, watch);

/** Only the views ask, once a frame. */
const measuring =
  (hook: Hook<Attachment>, watch: Watch): Hook<Attachment> =>
  (game, own) => {
    let strain: unknown;
    acting(() => (strain = hook(game, own)), watch)(game, own);
    return Number.isFinite(strain)
      ? strain
      : watch.refuse(own, `it is ${is.shown(strain)}, where a number is wanted`);
  };

const GUARDS: Record<HookName, (hook: never, watch: Watch) => unknown> = {
  arrive: acting,
  begin: beginning,
  present: answering,
  place: placing,
  carry: carrying,
  push: acting,
  control: controlling,
  land: acting,
  touch: acting,
  wanted: answering,
  strain: measuring,
};

export const guardHooks = (hooks: Hooks<Attachment>, guard: Guard): Hooks<Attachment> =>
  Object.fromEntries(
    (Object.entries(hooks) as [HookName, never][]).flatMap(([name, hook]) =>
      hook ? [[name, GUARDS[name](hook, new Watch(name, guard))]] : [],
    ),
  );
