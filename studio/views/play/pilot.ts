// Turns controls and the passing of time into what the game does.
import { frameSize } from '../../engine/level/frame';
import { otherScheme } from '../../engine/level/levers';
import { TICKS_PER_SECOND } from '../../engine/level/physics';
import { FixedStep } from '../../engine/loop/fixed-step';
import { REWIND_SPEED } from '../../engine/loop/rewind';
import type { Size } from '../../engine/maths/geometry';
import type { Game } from './game';
import { Controls, isMove, type Control } from './input/controls';
import { strings } from './strings';

const KEY_RESIZE_PX_PER_TICK = 240 / TICKS_PER_SECOND;
const RESIZE_CONTROLS: readonly Control[] = ['narrower', 'wider', 'shorter', 'taller'];

export interface PilotListener {
  pressed(): void;
  tell(message: string): void;
}

export class Pilot {
  readonly controls = new Controls((control) => this.press(control));
  readonly clock = new FixedStep();
  /** In a level with panes, the keys that would resize the window move the second. */
  nudgePane: ((by: Size) => void) | undefined;
  private rewindOwed = 0;

  /** With `startsOnMove`, a stopped level listens too, and a retry waits at the spawn for the first move. */
  constructor(
    private readonly game: Game,
    private readonly startsOnMove: boolean,
    private readonly listener: PilotListener,
  ) {}

  get listening(): boolean {
    return this.game.mode === 'playing' || (this.startsOnMove && this.game.mode === 'stopped');
  }

  get rewinding(): boolean {
    const { mode, shown } = this.game;
    return mode === 'playing' && shown?.current.outcome !== 'won' && this.controls.isHeld('rewind');
  }

  /** Whether time has anything to act on. */
  get active(): boolean {
    const resizing = RESIZE_CONTROLS.some((control) => this.controls.isHeld(control) && this.wants(control));
    return this.game.running || (this.rewinding && !this.game.suspended) || resizing;
  }

  wants(control: Control): boolean {
    const { allowed } = this.game;
    if (!this.listening || this.game.suspended) return false;
    if (control === 'scheme') return allowed.flipScheme;
    if (control === 'turnLeft' || control === 'turnRight') return allowed.turn !== 'never';
    return allowed.pickWindow || allowed.movePane || !RESIZE_CONTROLS.includes(control);
  }

  restart(): void {
    this.controls.forgetPresses();
    this.game.respawn(this.startsOnMove && !this.controls.heldBits ? 'stopped' : 'playing', true);
  }

  nudgeWindow(by: Size): void {
    const { game } = this;
    if (game.allowed.movePane) return this.nudgePane?.(by);
    const from = game.watched && game.shown ? game.shown.current.window : game.chosen.window;
    game.resize({ w: from.w + by.w, h: from.h + by.h });
  }

  /** Plays the ticks that are due, and resolves to their number once the runtime has answered. */
  async step(nowMs: number): Promise<number> {
    const { game, clock, controls } = this;
    if (this.active) clock.start();
    else clock.stop();
    const ticks = clock.ticksDue(nowMs);
    if (ticks === 0) return 0;
    if (this.rewinding) {
      await this.rewind(ticks);
      return 0;
    }
    this.resizeByKeys(ticks);
    if (!game.running) return 0;
    await game.advance(ticks, controls.takeKeys());
    return ticks;
  }

  private async rewind(ticks: number): Promise<void> {
    this.controls.forgetPresses();
    // The history keeps every second tick and rounds up, so an odd request would run fast.
    this.rewindOwed += ticks * REWIND_SPEED;
    const even = this.rewindOwed - (this.rewindOwed % 2);
    this.rewindOwed -= even;
    await this.game.rewind(even);
  }

  private resizeByKeys(ticks: number): void {
    const pull = (less: Control, more: Control): number =>
      (+this.controls.isHeld(more) - +this.controls.isHeld(less)) * ticks * KEY_RESIZE_PX_PER_TICK;
    const by = { w: pull('narrower', 'wider'), h: pull('shorter', 'taller') };
    if ((by.w || by.h) && this.wants('wider'))
      this.nudgeWindow(frameSize(by, this.game.shown?.current.quarter ?? 0));
  }

  private press(control: Control): void {
    const { game } = this;
    if (!this.wants(control)) return;
    if (control === 'retry') this.restart();
    else if (control === 'scheme') game.setScheme(otherScheme(game.chosen.scheme));
    else if (control === 'turnLeft' || control === 'turnRight') this.turn(control === 'turnLeft' ? 1 : 3);
    else if (isMove(control) && game.mode === 'stopped') game.respawn('playing');
    this.listener.pressed();
  }

  private turn(turn: 1 | 3): void {
    const { game } = this;
    if (game.mode === 'stopped') {
      game.respawn('playing');
      // Nobody stands until the first tick has been played.
      void game.advance(1, 0);
    } else if (game.running && game.allowed.turn === 'standing' && !game.shown?.current.player.grounded)
      this.listener.tell(strings.turnsOnlyStanding);
    game.turn(turn);
  }
}
