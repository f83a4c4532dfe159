// What an author may do in play and a player may not. It is apart so that it stays out of the player's download.
import { LIMITS } from '../document/limits';
import type { BuiltLevel } from '../level/build';
import type { LevelDocument, Witness } from '../level/document';
import { allowedBy, openingScheme } from '../level/levers';
import { replayWitness } from '../level/replay';
import { Simulation } from '../level/simulation';
import * as S from '../level/state';
import { cutWitness } from '../level/witness';
import { CarryOver } from './carry-over';
import { dropIn } from './drop-in';
import { PlaySession } from './play-session';
import type { PlayAction, PlayUpdate, Recording } from './protocol';

const NO_PART_IN_PLAY = new Set(
  '$schema id name brief author license remixedFrom tier theme witness'.split(' '),
);

const rulesOf = (level: LevelDocument): string =>
  JSON.stringify(Object.entries(level).filter(([key]) => !NO_PART_IN_PLAY.has(key)));

export class AuthorSession extends PlaySession {
  /** The step that this run began on, and that a retry goes back to. */
  private from: string | undefined;
  private isEdited = false;

  override act(action: PlayAction): PlayUpdate {
    if (action.type !== 'restart') return super.act(action);
    this.from = action.from === true ? this.from : action.from;
    this.isEdited = false;
    this.restart(action.window ?? this.current.window, action.scheme ?? this.current.scheme);
    this.startAtStep();
    return this.update();
  }

  /** The session in which this run goes on after an edit: this one, if the edit changes nothing in play. */
  edited(level: BuiltLevel): AuthorSession {
    const { simulation } = this;
    this.sentScene = undefined;
    if (rulesOf(level.source) === rulesOf(simulation.level.source)) return this;

    const { pickWindow, flipScheme } = allowedBy(level.source);
    const window = pickWindow ? this.start.window : level.source.reference;
    const next = new AuthorSession(
      level,
      window,
      flipScheme ? this.start.scheme : openingScheme(level.source),
    );
    const carry = new CarryOver(simulation, next.simulation);
    next.from = this.from && carry.pointerOf(this.from);
    next.startAtStep();
    for (const save of this.saves.slice(this.from ? 1 : 0)) {
      const state = carry.withSupport(save.state);
      if (state) next.saves.push({ state, logged: 0 });
    }
    // A death is not carried over: the edit may be its cure, and nothing could be rewound.
    const isAlive = simulation.playing || simulation.state[S.OUTCOME] === S.WON;
    const state = (isAlive ? carry.inPlace(simulation.state) : undefined) ?? next.saves.at(-1)?.state;
    if (state) next.simulation.loadFrom(state, 0);
    next.isEdited = state !== undefined;
    next.cut();
    return next;
  }

  protected override recording(): Recording {
    const recording = super.recording();
    const { witness, flaw } = recording;
    if (this.from) return { witness, flaw: 'from-step' };
    if (this.isEdited) return { witness, flaw: 'edited' };
    if (this.current.tick > LIMITS.witnessTicks) return { witness, flaw: 'too-long' };
    const settled = flaw && this.current.outcome === 'won' && this.inLastWindow(witness);
    return settled ? { witness: settled } : recording;
  }

  /** One who sizes the window and then runs has played a legal run, if it also wins from a spawn at that size. */
  private inLastWindow(witness: Witness): Witness | undefined {
    const inputs = witness.inputs.filter((input) => !('resize' in input));
    const settled = { ...witness, window: this.current.window, inputs: joinHolds(inputs) };
    const { outcome, ticks, refusal } = replayWitness(new Simulation(this.simulation.level), settled);
    return outcome === 'won' && !refusal ? cutWitness(settled, ticks) : undefined;
  }

  private startAtStep(): void {
    if (this.from && dropIn(this.simulation, this.from)) this.save();
    else this.from = undefined;
    this.cut();
  }
}

function joinHolds(inputs: Witness['inputs']): Witness['inputs'] {
  const joined: Witness['inputs'] = [];
  for (const input of inputs) {
    const last = joined.at(-1);
    if (last && 'ticks' in last && 'ticks' in input && `${last.hold}` === `${input.hold}`)
      last.ticks += input.ticks;
    else joined.push({ ...input });
  }
  return joined;
}
