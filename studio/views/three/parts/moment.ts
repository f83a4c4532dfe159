import { Matrix4, Vector3 } from 'three';
import type { Quarter } from '../../../engine/level/document';
import { frameSize } from '../../../engine/level/frame';
import type { Rect } from '../../../engine/maths/geometry';
import type { Picture } from '../../level-view';
import { grown, sightOf } from '../../sight';
import type { ModelPool } from '../model-pool';
import { angleOf } from '../projection';

/** A picture, and what each part of the diorama needs to put its models in place. */
export interface Moment extends Picture {
  pool: ModelPool;
  /** The quarter that the box stands in. */
  down: Quarter;
  /** Whether the viewer asks for reduced motion. */
  calm: boolean;
  /** The level's clock in seconds, for ornament: it stays at 0 while calm. */
  clock: number;
}

/** Further out of sight than this, nothing shows by its depth or casts a shadow into the picture. */
const OFFSTAGE_PX = 240;

/** The part of the world in which models are worth putting. */
export const stageOf = (moment: Moment): Rect => grown(sightOf(moment), OFFSTAGE_PX);

/** Builds a matrix as a canvas builds its transform: each step acts within the ones before. */
export class Place extends Matrix4 {
  move(x: number, y: number, z = 0): this {
    return this.multiply(step.makeTranslation(x, y, z));
  }

  /** Anticlockwise, as the eye sees it. */
  roll(angle: number): this {
    return this.multiply(step.makeRotationZ(angle));
  }

  yaw(angle: number): this {
    return this.multiply(step.makeRotationY(angle));
  }

  pitch(angle: number): this {
    return this.multiply(step.makeRotationX(angle));
  }

  resize(x: number, y = x, z = x): this {
    return this.scale(factors.set(x, y, z));
  }

  fork(): Place {
    return new Place().copy(this);
  }
}

const step = new Matrix4();
const factors = new Vector3();

/** At a point of the world, upright in a quarter. */
export const placeAt = (x: number, y: number, quarter: Quarter): Place =>
  new Place().move(x, -y).roll(angleOf(quarter));

/** At the corner of a rectangle of the world that is its top left one in a quarter. */
export function placeIn(area: Rect, quarter: Quarter): Place {
  const { w, h } = frameSize(area, quarter);
  return placeAt(area.x + area.w / 2, area.y + area.h / 2, quarter).move(-w / 2, h / 2);
}

/** From 0 to 1. A start that lies ahead means that the clock was set back, so it counts as over. */
export const progress = (seconds: number, since: number, length: number): number =>
  seconds < since ? 1 : Math.min(1, (seconds - since) / length);

export const easeOut = (share: number): number => 1 - (1 - share) ** 3;
