// A photographer's studio, made in code. It is all the light that there is.
import {
  Color,
  DataTexture,
  DataUtils,
  EquirectangularReflectionMapping,
  HalfFloatType,
  LinearFilter,
  MathUtils,
  RGBAFormat,
  Vector3,
} from 'three';

interface SoftBox {
  toward: Vector3;
  /** Half its width and height, at a distance of 1. */
  size: [number, number];
  radiance: [number, number, number];
}

export const KEY: SoftBox = {
  toward: new Vector3(-0.68, 0.7, 0.22),
  size: [0.32, 0.25],
  radiance: [6.9, 6.7, 6.4],
};
const BOXES: SoftBox[] = [
  KEY,
  { toward: new Vector3(0.9, 0.36, -0.2), size: [0.36, 0.06], radiance: [2.5, 2.7, 3] },
];

/** The angle of the key light round the vertical, from the east toward the south. */
export const KEY_BEARING = Math.atan2(KEY.toward.z, KEY.toward.x);

const WIDTH = 512;
const { smoothstep } = MathUtils;
const bell = (distance: number, width: number): number => Math.exp(-((distance / width) ** 2));

/**
 * The room, and a broad sheet behind and above, which is what a flat board mirrors. It averages about 1, so that
 * metal keeps its colour, and is uneven, so that metal looks like metal.
 */
function roomAt({ x, y, z }: Vector3): number {
  const sheet =
    smoothstep(y, 0.05, 0.4) * smoothstep(-z, -0.5, -0.15) * (1 - smoothstep(Math.abs(x), 0.35, 0.7));
  const slant = x * 0.85 + (z + 0.66) * 0.75;
  const bands =
    0.52 + 1.05 * bell(slant + 0.1, 0.1) + 0.4 * bell(slant - 0.2, 0.05) + 0.45 * bell(slant - 0.55, 0.2);
  const fill = 0.26 * smoothstep(z, 0.2, 1) * smoothstep(y, -0.3, 0.2);
  return 0.17 + fill + 0.07 * smoothstep(y, -0.3, 0.2) + sheet * (bands - 0.1);
}

function paintStudio(): Uint16Array {
  const texels = new Uint16Array(2 * WIDTH * WIDTH).fill(DataUtils.toHalfFloat(1));
  const frames = BOXES.map((box) => {
    const ahead = box.toward.clone().normalize();
    const right = new Vector3(0, 1, 0).cross(ahead).normalize();
    return { ...box, ahead, right, up: ahead.clone().cross(right) };
  });
  const way = new Vector3();
  for (let at = 0; at < texels.length / 4; at++) {
    const bearing = (((at % WIDTH) + 0.5) / WIDTH - 0.5) * 2 * Math.PI;
    const elevation = ((Math.floor(at / WIDTH) + 0.5) / WIDTH - 0.25) * 2 * Math.PI;
    way
      .set(Math.cos(bearing), 0, Math.sin(bearing))
      .multiplyScalar(Math.cos(elevation))
      .setY(Math.sin(elevation));
    const light = Array<number>(3).fill(roomAt(way));
    for (const { ahead, right, up, size, radiance } of frames) {
      const depth = way.dot(ahead);
      if (depth < 0.6) continue;
      const edge = (way.dot(right) / depth / size[0]) ** 6 + (way.dot(up) / depth / size[1]) ** 6;
      const share = 1 - smoothstep(edge ** (1 / 6), 0.8, 1.1);
      for (let channel = 0; channel < 3; channel++) light[channel] += share * radiance[channel];
    }
    for (let channel = 0; channel < 3; channel++)
      texels[4 * at + channel] = DataUtils.toHalfFloat(light[channel]);
  }
  return texels;
}

let studio: Uint16Array | undefined;

const GELS = { day: [1, 1, 1], night: [0.55, 0.61, 0.76] };

export class Lamps {
  readonly environment = new DataTexture(
    (studio ??= paintStudio()),
    WIDTH,
    WIDTH / 2,
    RGBAFormat,
    HalfFloatType,
  );
  /** A uniform that tints all the lamps, so that night needs no second map. */
  readonly gel = { value: new Color() };

  constructor() {
    this.environment.mapping = EquirectangularReflectionMapping;
    this.environment.minFilter = this.environment.magFilter = LinearFilter;
    this.environment.needsUpdate = true;
  }

  setNight(isNight: boolean): void {
    this.gel.value.fromArray(GELS[isNight ? 'night' : 'day']);
  }

  dispose(): void {
    this.environment.dispose();
  }
}
