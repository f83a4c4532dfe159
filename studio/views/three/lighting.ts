import { Color, DirectionalLight, Group, HemisphereLight, Vector3 } from 'three';
import type { Quarter } from '../../engine/level/document';
import { frameSize } from '../../engine/level/frame';
import { angleOf, centreOfWindow, DEPTH, upright, type Opening } from './projection';

const TO_KEY = new Vector3(-0.3, 0.54, 0.88).normalize();
const TO_RIM = new Vector3(0.75, 0.6, -0.35).normalize();

// Together they light a face that looks at the eye to about its own colour. Night is in the palette already.
const DAY = {
  key: [0.64, 0.6, 0.5],
  rim: [0.36, 0.38, 0.4],
  sky: [0.7, 0.72, 0.78],
  ground: [0.4, 0.38, 0.5],
};
const NIGHT = {
  key: [0.7, 0.58, 0.46],
  rim: [0.3, 0.4, 0.6],
  sky: [0.58, 0.6, 0.76],
  ground: [0.36, 0.3, 0.48],
};

/** A warm key light that casts the shadows, a cool rim light from behind, and the sky's glow. */
export class Lighting {
  readonly group = new Group();
  readonly toKey = new Vector3();
  // three divides by π, as a real lamp's light is spread over a hemisphere.
  private readonly key = new DirectionalLight(undefined, Math.PI);
  private readonly rim = new DirectionalLight(undefined, Math.PI);
  private readonly sky = new HemisphereLight(undefined, undefined, Math.PI);

  constructor(shadowMapSide: number) {
    const { key, rim, sky } = this;
    key.castShadow = true;
    key.shadow.mapSize.setScalar(shadowMapSide);
    Object.assign(key.shadow, { radius: 4, intensity: 0.8, normalBias: 1.2 });
    this.group.add(key, key.target, rim, sky);
  }

  /** `night` runs from 0 to 1. */
  aim(world: Opening, down: Quarter, night: number): void {
    const { key, rim, sky } = this;
    const turned = ({ x, y, z }: Vector3): Vector3 => upright(x, y, z, angleOf(down));
    const tint = (colour: Color, lamp: keyof typeof DAY): void =>
      void colour.fromArray(DAY[lamp]).lerp(new Color().fromArray(NIGHT[lamp]), night);
    tint(key.color, 'key');
    tint(rim.color, 'rim');
    tint(sky.color, 'sky');
    tint(sky.groundColor, 'ground');
    sky.position.copy(turned(new Vector3(0, 1, 0)));
    rim.position.copy(turned(TO_RIM));
    this.toKey.copy(turned(TO_KEY));

    const { w, h } = frameSize(world, down);
    const distance = Math.hypot(w, h) / 2 + DEPTH.box;
    key.target.position.copy(centreOfWindow(world)).setZ(-DEPTH.box / 2);
    key.position.copy(key.target.position).addScaledVector(this.toKey, distance);
    const [right, top] = [w / 2 + DEPTH.box / 3, h / 2 + w * 0.1 + DEPTH.box / 3];
    const { camera } = key.shadow;
    camera.up.copy(sky.position);
    Object.assign(camera, { left: -right, right, top, bottom: -top, near: 0, far: distance * 2 });
    camera.updateProjectionMatrix();
  }

  dispose(): void {
    this.key.dispose();
  }
}
