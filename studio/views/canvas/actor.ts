import { PLAYER } from '../../engine/level/physics';
import { clamp } from '../../engine/maths/geometry';
import { ghostColours, paintCharacter, type Pose } from './character';
import type { Moment } from './moment';
import { faded, fill, halo, oval, standIn } from './pen';

const SQUASH_SECONDS = 0.22;
const ENDING_SECONDS = 1.2;
const BLINK_EVERY_SECONDS = 3.4;
const STRIDE_RADIANS_PER_TICK = 0.19;

/** Poses the character from what the player does, and remembers what a snapshot does not say. */
export class Actor {
  isBusy = false;
  private facing = 1;
  private rush = { x: 0, y: 0 };
  private seenAt = -Infinity;
  private squash = { at: -Infinity, depth: 0 };
  private endedAt = -Infinity;

  watch({ snapshot, events, seconds, rewinding }: Moment): void {
    const { vx, vy, steering } = snapshot.player;
    if (snapshot.tick === 0) this.facing = 1;
    if (steering) this.facing = steering;
    else if (rewinding && Math.abs(vx) > 20) this.facing = Math.sign(vx);
    for (const { type, strength } of events) {
      if (type === 'land') this.squash = { at: seconds, depth: 0.1 + strength * 0.22 };
      if (type === 'win' || type === 'die') this.endedAt = seconds;
    }
    // The scarf and ears lag behind the body.
    const isMoving = snapshot.outcome === 'playing' && snapshot.tick > 0;
    const follow = snapshot.tick > 0 ? clamp(Math.abs(seconds - this.seenAt) * 12, 0, 1) : 1;
    this.rush.x += ((isMoving ? clamp(vx / 260, -1, 1) : 0) - this.rush.x) * follow;
    this.rush.y += ((isMoving ? clamp(vy / 700, -1, 1) : 0) - this.rush.y) * follow;
    this.seenAt = seconds;
  }

  paint(moment: Moment): void {
    const { pen, palette, snapshot, seconds, ghost, rewinding, calm } = moment;
    const { player, outcome, quarter, scheme } = snapshot;
    const progress = (since: number, length: number): number =>
      seconds < since || calm ? 1 : Math.min(1, (seconds - since) / length);
    const squashed = progress(this.squash.at, SQUASH_SECONDS);
    const ending = outcome === 'playing' ? 1 : progress(this.endedAt, ENDING_SECONDS);
    this.isBusy = squashed < 1 || ending < 1;

    const isDead = outcome.startsWith('dead');
    const pose = this.pose(moment, squashed);
    const spirit = ghostColours(palette.player, scheme === 'dark');
    // The dead leave a spirit that drifts up, and a winner hops for joy.
    const hop = outcome === 'won' ? Math.abs(Math.sin(ending * Math.PI * 3)) * 12 * (1 - ending / 2) : 0;
    faded(pen, isDead ? Math.min(0.8, ending * 3 - 0.4) : 1, () => {
      standIn(pen, { x: player.x, y: player.y, w: 0, h: 0 }, quarter);
      pen.translate(0, PLAYER.h / 2 - (isDead ? Math.sin((ending * Math.PI) / 2) * 16 : 0));
      if (scheme === 'dark') faded(pen, 0.2, () => halo(pen, 0, -15, 44, palette.player.ghost));
      if (player.grounded && !isDead) fill(oval(pen, 0, 0.4, 9, 1.5), palette.player.ink + '44');
      pen.translate(0, -hop);
      for (const echo of rewinding && !calm ? [2, 1] : [])
        faded(pen, 0.5 / echo, () => {
          pen.translate(player.vx * echo * 0.05, player.vy * echo * 0.03);
          paintCharacter(pen, pose, spirit);
        });
      paintCharacter(pen, pose, ghost || isDead ? spirit : palette.player);
    });
  }

  private pose({ snapshot, clock }: Moment, squashed: number): Pose {
    const { facing, rush, squash } = this;
    const { player, outcome, tick } = snapshot;
    const isPlaying = outcome === 'playing';
    // At the spawn the engine has yet to find the ground.
    const isAirborne = isPlaying && !player.grounded && tick > 0;
    const isRunning = isPlaying && player.grounded && player.steering !== 0;
    const isBlinking =
      clock % BLINK_EVERY_SECONDS > BLINK_EVERY_SECONDS - 0.13 || (squashed < 0.5 && squash.depth > 0.27);
    const flight = Math.min(0.2, Math.abs(player.vy) / (player.vy < 0 ? 3800 : 8000));
    const landing = squash.depth * (1 - squashed) * Math.cos(squashed * 3.6);
    return {
      facing,
      stretch: 1 + (isAirborne ? flight : Math.sin(clock * 3) * 0.02 - landing),
      // With no key held it digs its heels in, which shows a slide on ice.
      lean: rush.x * facing * (player.steering || isAirborne ? 0.13 : -0.16),
      stride: isRunning ? tick * STRIDE_RADIANS_PER_TICK : undefined,
      isAirborne,
      eyes: isPlaying ? (isBlinking ? 'shut' : 'open') : outcome === 'won' ? 'happy' : 'dazed',
      rush,
      flutter: clock * (Math.abs(rush.x) + Math.abs(rush.y) > 0.2 ? 20 : 3),
    };
  }
}
