import { PLAYER } from '../../../engine/level/physics';
import { clamp } from '../../../engine/maths/geometry';
import type { Mood } from '../model-pool';
import { AURA, GHOST, LIVING, type Eyes, type Figure } from '../models/character-models';
import { DEPTH } from '../projection';
import { placeAt, progress, type Moment, type Place } from './moment';

const SQUASH_SECONDS = 0.22;
const ENDING_SECONDS = 1.2;
const BLINK_EVERY_SECONDS = 3.4;
const STRIDE_RADIANS_PER_TICK = 0.19;
/** How far it turns from the eye toward where it is heading, standing and at a run. */
const YAW = { still: 0.35, running: 0.75 };
const SCARF_LINKS = 6;

/** Poses the player's figure, and remembers what a snapshot does not say. */
export class Character {
  isBusy = false;
  private facing = 1;
  /** These two follow the body a little late. `rush` is the wind of its own motion, from -1 to 1. */
  private heading = 1;
  private rush = { x: 0, y: 0 };
  private seenAt = -Infinity;
  private squash = { since: -Infinity, depth: 0 };
  private endedAt = -Infinity;

  arrange(moment: Moment, night: number): void {
    this.watch(moment);
    const { pool, snapshot, seconds, clock, calm, ghost, rewinding } = moment;
    const { player, outcome, quarter, tick } = snapshot;
    const squashed = calm ? 1 : progress(seconds, this.squash.since, SQUASH_SECONDS);
    const ending = calm || outcome === 'playing' ? 1 : progress(seconds, this.endedAt, ENDING_SECONDS);
    this.isBusy = squashed < 1 || ending < 1;

    const isDead = outcome.startsWith('dead');
    // At the spawn the engine has yet to find the ground.
    const isAirborne = outcome === 'playing' && !player.grounded && tick > 0;
    const flight = Math.min(0.2, Math.abs(player.vy) / (player.vy < 0 ? 3800 : 8000));
    const landing = this.squash.depth * (1 - squashed) * Math.cos(squashed * 3.6);
    const stretch = 1 + (isAirborne ? flight : Math.sin(clock * 3) * 0.02 - landing);
    // The dead leave a spirit that drifts up, and a winner spins and hops for joy.
    const hop = outcome === 'won' ? Math.abs(Math.sin(ending * Math.PI * 3)) * 12 * (1 - ending / 2) : 0;
    const rise = isDead ? Math.sin((ending * Math.PI) / 2) * 16 : hop;
    const feet = placeAt(player.x, player.y, quarter).move(0, rise - PLAYER.h / 2, -DEPTH.player);
    if (night > 0) pool.put(AURA, feet, { opacity: night });
    feet.resize(1 / Math.sqrt(stretch), stretch);
    if (outcome === 'won') feet.yaw(Math.min(1, ending * 1.5) * Math.PI * 2);

    for (const echo of rewinding && !calm ? [1, 2] : []) {
      const behind = feet.fork().move(player.vx * echo * 0.05, -player.vy * echo * 0.03, -4 * echo);
      this.pose(moment, GHOST, behind, isAirborne, { opacity: 0.5 / echo });
    }
    const opacity = isDead ? clamp(ending * 3 - 0.4, 0, 0.9) : 1;
    if (opacity > 0) this.pose(moment, ghost || isDead ? GHOST : LIVING, feet, isAirborne, { opacity });
  }

  private watch({ snapshot, events, seconds, rewinding }: Moment): void {
    const { vx, vy, steering } = snapshot.player;
    if (snapshot.tick === 0) this.facing = 1;
    if (steering) this.facing = steering;
    else if (rewinding && Math.abs(vx) > 20) this.facing = Math.sign(vx);
    for (const { type, strength } of events) {
      if (type === 'land') this.squash = { since: seconds, depth: 0.1 + strength * 0.22 };
      if (type === 'win' || type === 'die') this.endedAt = seconds;
    }
    const isMoving = snapshot.outcome === 'playing' && snapshot.tick > 0;
    const follow = snapshot.tick > 0 ? clamp(Math.abs(seconds - this.seenAt) * 14, 0, 1) : 1;
    this.rush.x += ((isMoving ? clamp(vx / 260, -1, 1) : 0) - this.rush.x) * follow;
    this.rush.y += ((isMoving ? clamp(vy / 700, -1, 1) : 0) - this.rush.y) * follow;
    this.heading += (this.facing - this.heading) * follow;
    this.seenAt = seconds;
  }

  private pose(moment: Moment, figure: Figure, feet: Place, isAirborne: boolean, mood: Mood): void {
    const { pool, snapshot, clock } = moment;
    const { player, outcome, tick } = snapshot;
    const { rush, heading } = this;
    const isRunning = outcome === 'playing' && player.grounded && player.steering !== 0;
    const stride = tick * STRIDE_RADIANS_PER_TICK;
    const yaw = heading * (YAW.still + Math.abs(rush.x) * (YAW.running - YAW.still));
    for (const side of [-1, 1]) {
      const swing = isRunning ? Math.sin(stride) * side * 5.5 * heading : 0;
      const lift = isRunning ? Math.max(0, Math.cos(stride) * side) * 2.6 : isAirborne ? 1 + side : 0;
      const foot = feet
        .fork()
        .move(swing, 2.4 + lift)
        .yaw(yaw * 1.5)
        .move(side * (isAirborne ? 4.6 : 3.8), 0, 2);
      pool.put(figure.foot, foot, mood);
    }
    // With no key held it digs its heels in, which shows a slide on ice.
    const lean = rush.x * (player.steering || isAirborne ? -0.13 : 0.16);
    const trunk = feet
      .fork()
      .roll(lean)
      .move(0, isRunning ? Math.abs(Math.cos(stride)) * 1.5 : 0);
    // Its chin is up, to meet an eye that looks from above.
    const body = trunk.fork().move(0, 12).pitch(-0.2).move(0, -12).yaw(yaw);
    const isBlinking = clock % BLINK_EVERY_SECONDS > BLINK_EVERY_SECONDS - 0.13;
    const resting: Eyes = isBlinking ? 'shut' : 'open';
    pool.put(figure.body, body, mood);
    Object.values(figure.eyes).forEach((eyes) => pool.keep(eyes));
    pool.put(
      figure.eyes[outcome === 'playing' ? resting : outcome === 'won' ? 'happy' : 'dazed'],
      body,
      mood,
    );
    for (const side of [-1, 1]) {
      const droop = -side * (0.3 - rush.y * 0.25) + rush.x * 0.25;
      pool.put(
        figure.ear,
        body
          .fork()
          .move(side * 5.4, 23)
          .roll(droop)
          .move(0, 3.6),
        mood,
      );
    }
    this.trailScarf(moment, figure, trunk, mood);
  }

  private trailScarf({ pool, clock }: Moment, figure: Figure, trunk: Place, mood: Mood): void {
    const { rush, heading } = this;
    const speed = Math.min(1, Math.hypot(rush.x, rush.y));
    const bearing = Math.atan2(rush.y * 1.2 - 0.7 * (1 - speed), -heading * 0.6 - rush.x);
    const flutter = clock * (speed > 0.2 ? 20 : 3);
    const length = 1.8 + speed * 1.4;
    const knot = trunk.fork().move(-7.5 * heading, 11, -2);
    for (let link = 0; link < SCARF_LINKS; link++) {
      const angle = bearing + Math.sin(flutter - link * 1.1) * (0.14 + speed * 0.5);
      knot.move(Math.cos(angle) * length, Math.sin(angle) * length);
      pool.put(
        figure.scarfLink,
        knot
          .fork()
          .roll(angle)
          .resize(1 - link * 0.05),
        mood,
      );
    }
  }
}
