import { JUMP, LEFT, RIGHT } from '../../../engine/level/keys';

export type Control =
  | 'left'
  | 'right'
  | 'jump'
  | 'rewind'
  | 'retry'
  | 'scheme'
  | 'turnLeft'
  | 'turnRight'
  | 'narrower'
  | 'wider'
  | 'shorter'
  | 'taller';

const BITS: Partial<Record<Control, number>> = { left: LEFT, right: RIGHT, jump: JUMP };

export const isMove = (control: Control): boolean => control in BITS;

/** What is held, over every device. A holder is one key, finger or button, so two can hold the same control. */
export class Controls {
  private readonly holders = new Map<unknown, Control>();
  private pressedBits = 0;
  private takenBits = 0;

  constructor(private readonly onPress: (control: Control) => void) {}

  /** Holds a control, or lets go with `undefined`. */
  set(holder: unknown, control: Control | undefined): void {
    if (this.holders.get(holder) === control) return;
    if (!control) return void this.holders.delete(holder);
    this.holders.set(holder, control);
    this.pressedBits |= BITS[control] ?? 0;
    this.onPress(control);
  }

  isHeld(control: Control): boolean {
    return [...this.holders.values()].includes(control);
  }

  get heldBits(): number {
    return [...this.holders.values()].reduce((bits, control) => bits | (BITS[control] ?? 0), 0);
  }

  /** The keys for the next ticks. A press counts once even if it was over before they came. */
  takeKeys(): number {
    // The engine sees a jump only on a rising edge, so a quick second press waits for a step without it.
    const deferred = this.pressedBits & this.takenBits & JUMP;
    this.takenBits = (this.heldBits | this.pressedBits) & ~deferred;
    this.pressedBits = deferred;
    return this.takenBits;
  }

  /** Drops presses that no tick took, so that they do not carry into the next run. */
  forgetPresses(): void {
    this.pressedBits = this.takenBits = 0;
  }

  releaseAll(): void {
    this.holders.clear();
    this.forgetPresses();
  }
}
