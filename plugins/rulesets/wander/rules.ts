import {
  DIRECTIONS,
  NO_CELL,
  type Applied,
  type BoardSnapshot,
  type CellWindow,
  type Ending,
  type Hex,
  type Offer,
  type Pursuit,
  type Rules,
} from 'playproof/plugin';
import { ART } from './art';
import { changed, pawnAt, pawnsIn, type Pawn } from './crowd';
import { canStand, KINDS, type Kind } from './land';
import { roam } from './roam';
import { groundName } from './set-up';
import type { WanderState, World } from './state';

interface Goal {
  type: 'gather';
  count: number;
}

const WAIT = { name: 'wait', q: 0, r: 0 };
const STEPS = [...DIRECTIONS, WAIT];

const after = (from: Hex, step: Hex): Hex => ({ q: from.q + step.q, r: from.r + step.r });

export class WanderRules implements Rules<WanderState, Goal> {
  constructor(
    private readonly world: World,
    readonly start: WanderState,
  ) {}

  toMove(): number {
    return 0;
  }

  ending({ hero, gathered, steps }: WanderState): Ending | undefined {
    if (!hero) return { winners: [], summary: 'The shepherd has nowhere to stand.' };
    if (this.world.flock === 0 || gathered < this.world.flock) return undefined;
    return { winners: [0], summary: `The flock is gathered, in ${steps} ${steps === 1 ? 'step' : 'steps'}.` };
  }

  legal(state: WanderState): Offer[] {
    if (this.ending(state)) return [];
    const { grid } = this.world;
    return STEPS.filter((step) => !this.obstacle(state, after(state.hero!, step)))
      .map((step) => {
        const to = after(state.hero!, step);
        const isAttack = pawnAt(state.crowd, to) !== undefined;
        return {
          action: step.name,
          label: step === WAIT ? 'Wait' : `Walk ${step.name}${isAttack ? ', gathering a sheep' : ''}`,
          select: [],
          target: grid.nameOf(grid.cellAt(to.q, to.r)),
          isAttack,
        };
      })
      .sort((a, b) => Number(b.isAttack) - Number(a.isAttack));
  }

  apply(state: WanderState, written: string): Applied<WanderState> {
    if (this.ending(state)) return { refusal: 'The game is over.' };
    const step = STEPS.find(({ name }) => name.toLowerCase() === written.trim().toLowerCase());
    if (!step) return { refusal: `An action is one of ${STEPS.map(({ name }) => name).join(', ')}.` };
    const hero = after(state.hero!, step);
    const refusal = this.obstacle(state, hero);
    if (refusal) return { refusal };
    const sheep = pawnAt(state.crowd, hero);
    return {
      state: {
        hero,
        cameFrom: step === WAIT ? undefined : state.hero,
        crowd: roam(this.world, sheep ? changed(state.crowd, [sheep], []) : state.crowd, hero, state.steps),
        gathered: state.gathered + (sheep ? 1 : 0),
        steps: state.steps + 1,
      },
      action: step.name,
      cue: sheep ? 'score' : 'move',
    };
  }

  position({ hero, crowd, gathered, steps }: WanderState): Record<string, unknown> {
    const { grid } = this.world;
    const byId: Pawn[] = [];
    for (const band of crowd) for (const block of band) for (const pawn of block) byId[pawn.id] = pawn;
    const lists: Record<Kind, string[]> = { sheep: [], deer: [], villagers: [], boats: [] };
    for (const pawn of byId) if (pawn) lists[pawn.kind].push(pawn.name);
    return { ...(hero && { hero: grid.nameOf(grid.cellAt(hero.q, hero.r)) }), ...lists, gathered, steps };
  }

  snapshot(state: WanderState, { window }: { window?: CellWindow }): BoardSnapshot {
    const { hero, cameFrom, crowd, gathered, steps } = state;
    const { grid, flock } = this.world;
    const pawns = pawnsIn(crowd, window ?? { q: 0, r: 0, width: grid.width, height: grid.height });
    return {
      pieces: [
        ...(hero ? [{ id: 0, art: 'hero', ...hero }] : []),
        ...pawns.map(({ id, kind, q, r }) => ({ id, art: KINDS[kind], q, r })),
      ],
      gutter: [],
      lastMove: hero && cameFrom ? [{ from: cameFrom, to: hero }] : [],
      threats: [],
      seats: [
        { name: ART.hero.title, art: 'hero', score: gathered, facts: [{ label: 'Steps', value: steps }] },
      ],
      trays: [],
      status:
        this.ending(state)?.summary ??
        (flock > 0 ? `${gathered} of ${flock} sheep gathered` : 'Out for a walk'),
      focus: hero,
    };
  }

  pursue({ count }: Goal, from: WanderState): Pursuit<WanderState> {
    return {
      title: `The shepherd gathers ${count === 1 ? 'a' : count} sheep`,
      standing({ gathered }, turnsLeft) {
        const missing = from.gathered + count - gathered;
        return missing <= 0 ? 'met' : missing > turnsLeft ? 'lost' : 'open';
      },
      turnsTaken: ({ steps }) => steps - from.steps,
    };
  }

  /** Why the hero cannot be on a cell. */
  private obstacle({ crowd }: WanderState, to: Hex): string | undefined {
    const { grid } = this.world;
    const cell = grid.cellAt(to.q, to.r);
    if (cell === NO_CELL) return 'The world ends there.';
    if (!canStand(grid, 'hero', cell)) return `There is no way through the ${groundName(grid, cell)}.`;
    const kind = pawnAt(crowd, to)?.kind;
    return kind && kind !== 'sheep' ? `A ${ART[KINDS[kind]].title.toLowerCase()} is in the way.` : undefined;
  }
}
