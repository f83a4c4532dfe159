import { Group, PerspectiveCamera, type Vector3 } from 'three';
import { TICKS_PER_SECOND } from '../../engine/level/physics';
import type { Point, Rect, Size } from '../../engine/maths/geometry';
import type { Picture } from '../level-view';
import { UNDRESSED } from '../palette';
import { sightOf } from '../sight';
import { Lighting } from './lighting';
import { createMaterials, type Materials } from './materials';
import { ModelPool } from './model-pool';
import { Blocks } from './parts/blocks';
import { Character } from './parts/character';
import { Effects } from './parts/effects';
import { arrangeMarks, arrangeRewind } from './parts/marks';
import type { Moment } from './parts/moment';
import { Theatre } from './parts/theatre';
import { eyeFor, offAxisProjection } from './projection';

/** A scroll tells the player which way a thing pushes, so reduced motion slows looks and does not stop them. */
const CALM_SPEED = 0.25;
/** How much of the way to the player the eye's attention moves, each second. */
const FOLLOW_RATE = 5;

/** All that is in the picture, as three's objects. It needs no GPU until it is rendered. */
export class Diorama {
  readonly group = new Group();
  /** `manual` keeps react-three-fiber's hands off the projection. */
  readonly camera = Object.assign(new PerspectiveCamera(), { manual: true });
  private readonly materials: Materials;
  private readonly pool: ModelPool;
  private readonly lighting: Lighting;
  private readonly theatre = new Theatre();
  private readonly blocks = new Blocks();
  private readonly character = new Character();
  private readonly effects = new Effects();
  private attention: (Point & { seconds: number }) | undefined;
  private isPanning = false;

  /** A thrifty one has coarser shadows, for a machine with no GPU. */
  constructor(isThrifty = false) {
    this.materials = createMaterials(isThrifty);
    this.pool = new ModelPool(this.materials);
    this.lighting = new Lighting(isThrifty ? 512 : 1024);
    this.group.add(this.lighting.group, this.pool.group);
  }

  get isBusy(): boolean {
    return (
      this.isPanning || [this.theatre, this.blocks, this.character, this.effects].some((part) => part.isBusy)
    );
  }

  /** `calm` is whether the viewer asks for reduced motion. */
  show(picture: Picture, calm = false): void {
    const { pool, theatre, lighting } = this;
    const { snapshot, marks, dressing = UNDRESSED } = picture;
    pool.wear(dressing);
    this.materials.grains.wear(dressing);
    const clock = snapshot.tick / TICKS_PER_SECOND;
    const down = marks?.upright ?? snapshot.quarter;
    const moment: Moment = { ...picture, pool, down, calm, clock: calm ? 0 : clock };
    theatre.arrange(moment);
    this.blocks.arrange(moment);
    this.character.arrange(moment, theatre.night);
    this.effects.arrange(moment);
    arrangeMarks(moment);
    if (picture.rewinding) arrangeRewind(moment);
    pool.commit();

    // A zoom only crops a window's picture. A world that scrolls has no one place to be seen from.
    const sight = sightOf(picture);
    const opening = picture.scene.scroll ? sight : snapshot.window;
    lighting.aim(opening, down, theatre.night);
    this.lookFrom(eyeFor(opening, down, this.follow(moment)), sight, snapshot.window);
    const { uniforms } = this.materials;
    uniforms.clock.value = calm ? clock * CALM_SPEED : clock;
    uniforms.night.value = theatre.night;
    uniforms.toKeyLight.value.copy(lighting.toKey);
  }

  dispose(): void {
    this.pool.dispose();
    this.materials.dispose();
    this.lighting.dispose();
  }

  /** Glides after the player, so that a respawn does not jolt the box. */
  private follow({ snapshot: { player }, seconds, calm }: Moment): Point | undefined {
    const from = this.attention ?? { ...player, seconds };
    const share = 1 - Math.exp(-Math.abs(seconds - from.seconds) * FOLLOW_RATE);
    const [dx, dy] = [player.x - from.x, player.y - from.y];
    this.attention = { x: from.x + dx * share, y: from.y + dy * share, seconds };
    this.isPanning = !calm && Math.hypot(dx, dy) * (1 - share) > 20;
    return calm ? undefined : this.attention;
  }

  private lookFrom(eye: Vector3, sight: Rect, world: Size): void {
    const { camera, materials } = this;
    camera.position.copy(eye);
    offAxisProjection(sight, eye, camera.projectionMatrix);
    camera.projectionMatrixInverse.copy(camera.projectionMatrix).invert();
    camera.updateMatrixWorld();
    materials.uniforms.boxSides.value.set(-eye.x, world.w - eye.x, -world.h - eye.y, -eye.y);
    materials.uniforms.eyeDistance.value = eye.z;
  }
}
