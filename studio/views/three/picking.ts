import { Box3, Ray, Vector3 } from 'three';
import type { Point } from '../../engine/maths/geometry';
import { pickBlock } from '../canvas/hit-test';
import type { Picture } from '../level-view';
import { DEPTH } from './projection';

/** The solid whose top or side the eye sees through a point of the play plane. */
function solidBehind({ scene, snapshot }: Picture, eye: Vector3, at: Point): number | undefined {
  const ray = new Ray(eye, new Vector3(at.x, -at.y, 0).sub(eye).normalize());
  const hits = scene.blocks.flatMap(({ kind, rest: { w, h } }, index) => {
    const now = snapshot.blocks[index];
    if (kind !== 'solid' || !now?.present) return [];
    const body = new Box3(new Vector3(now.x, -now.y - h, -DEPTH.block), new Vector3(now.x + w, -now.y, 0));
    const hit = ray.intersectBox(body, new Vector3());
    return hit ? [{ index, z: hit.z }] : [];
  });
  return hits.sort((a, b) => b.z - a.z)[0]?.index;
}

/** As in 2D, and a solid's top and sides count too, even through a zone. `target` is the least size to aim at. */
export function blockSeenAt(picture: Picture, eye: Vector3, at: Point, target: number): number | undefined {
  const front = pickBlock(picture, at, target);
  const behind = solidBehind(picture, eye, at);
  if (front === undefined || behind === undefined) return front ?? behind;
  const { kind, rest } = picture.scene.blocks[front];
  return kind !== 'solid' && Math.min(rest.w, rest.h) > DEPTH.block ? behind : front;
}
