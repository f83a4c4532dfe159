import { createCanvas } from '@napi-rs/canvas';
import { describe, expect, it } from 'vitest';
import { paintMarble } from './index';

const grey = (value) => [value, value, value, 1];
const material = { roughness: 0.2, metalness: 0, clearcoat: 0, iridescence: 0 };
const recipe = {
  seed: 1,
  tile: true,
  layers: [],
  material,
  base: [grey(100)],
  stops: [180, 100, 20].map(grey),
};
const textured = (colorAt) => ({
  recipe,
  size: 32,
  maps: { picture: Uint8ClampedArray.from(Array.from({ length: 1024 }, (_, at) => colorAt(at % 32)).flat()) },
});

function paint(painted, scale = 1) {
  const pen = createCanvas(100, 100).getContext('2d');
  pen.fillStyle = '#00f';
  pen.fillRect(0, 0, 100, 100);
  pen.scale(scale, scale);
  paintMarble(pen, painted, 50 / scale, 50 / scale, 40 / scale);
  return (x, y) => [...pen.getImageData(x, y, 1, 1).data];
}

describe("paintMarble, on Node's canvas", () => {
  const plain = paint(textured(() => [100, 100, 100, 255]));

  it('lights a sphere from the top left, and leaves what is round it', () => {
    expect(plain(42, 42)[0]).toBeGreaterThan(plain(70, 70)[0] + 60);
    expect(plain(14, 14)).toEqual([0, 0, 255, 255]);
  });

  it('adds what the layers change in the middle stop, and only there', () => {
    const marked = paint(textured((x) => [x < 16 ? 160 : 100, 100, 100, 255]));
    expect(marked(30, 60)[0]).toBeGreaterThan(plain(30, 60)[0] + 30);
    expect(marked(70, 60)).toEqual(plain(70, 60));
  });

  it('follows the transform, and needs no map', () => {
    const scaled = paint({ recipe, size: 0, maps: {} }, 2);
    expect([scaled(42, 42), scaled(85, 50)]).toEqual([plain(42, 42), plain(85, 50)]);
  });
});
