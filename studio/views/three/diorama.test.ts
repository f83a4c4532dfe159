import { Box3, Matrix4 } from 'three';
import { describe, expect, test } from 'vitest';
import { PALETTES } from '../palette';
import { Diorama } from './diorama';
import { blockSeenAt } from './picking';
import { block, pictureOf } from './pictures.fixtures';

const RED = { material: { color: '#ff0000' }, shapes: [] };

function meshesOf(diorama) {
  const meshes = [];
  diorama.group.traverse((object) => object.isMesh && meshes.push(object));
  return meshes;
}

function shown(...pictures) {
  const diorama = new Diorama();
  for (const picture of pictures) diorama.show(picture);
  return diorama;
}

/** The world's rectangles that the copies of the red block cover. */
function redAreas(diorama) {
  const isRed = ({ geometry }) => geometry.attributes.dayColour.array.slice(0, 3).join() === '1,0,0';
  return meshesOf(diorama)
    .filter(isRed)
    .flatMap((mesh) =>
      Array.from({ length: mesh.count }, (_, copy) => {
        const place = new Matrix4().fromArray(mesh.instanceMatrix.array, copy * 16);
        const { min, max } = new Box3()
          .setFromBufferAttribute(mesh.geometry.attributes.position)
          .applyMatrix4(place);
        return [min.x, -max.y, max.x - min.x, max.y - min.y, max.z].map(
          (value) => Math.round(value * 10) / 10 + 0,
        );
      }),
    );
}

describe('blocks', () => {
  test.each([0, 1, 2, 3])(
    'one facing quarter %i covers its rectangle, with its front on the play plane',
    (facing) => {
      const diorama = shown(pictureOf([block(300, 200, { facing, h: 20, looks: [RED] })]));
      expect(redAreas(diorama)).toEqual([[300, 200, 120, 20, 0]]);
    },
  );

  test('only those that are there have a body, and one that will return leaves an outline', () => {
    const states = [{}, { present: false }, { present: false, exists: false, returns: true }];
    const blocks = states.map((now, index) => block(index * 200, 200, { looks: [RED], now }));
    const diorama = shown(pictureOf(blocks));
    expect(redAreas(diorama)).toEqual([[0, 200, 120, 14, 0]]);
    const before = meshesOf(diorama).length;
    diorama.show(
      pictureOf([...blocks, block(0, 0, { looks: [RED], now: { present: false, returns: true } })]),
    );
    expect(meshesOf(diorama)).toHaveLength(before + 1);
  });

  test('500 that look alike cost no more draw calls than one, and each keeps its place', () => {
    const row = (length) =>
      shown(pictureOf(Array.from({ length }, (_, x) => block(x, 200, { looks: [RED] }))));
    expect(meshesOf(row(500))).toHaveLength(meshesOf(row(1)).length);
    expect(redAreas(row(500)).map(([x]) => x)).toEqual([...Array(500).keys()]);
  });
});

describe('GPU resources', () => {
  test('moving blocks, resizing the window and turning it build nothing', () => {
    const diorama = shown(pictureOf([block(100, 200), block(300, 200, { looks: [RED] })]));
    const before = new Set(meshesOf(diorama).map(({ geometry }) => geometry));
    const snapshot = { window: { w: 700, h: 400 }, quarter: 1 };
    diorama.show(
      pictureOf([block(150, 100), block(20, 30, { looks: [structuredClone(RED)] })], { snapshot }),
    );
    expect(meshesOf(diorama).filter(({ geometry }) => !before.has(geometry))).toEqual([]);
    expect(redAreas(diorama)).toEqual([[20, 30, 120, 14, 0]]);
  });

  test('whatever leaves the picture is freed at once, and the rest on disposal', () => {
    const diorama = new Diorama();
    const [seen, freed] = [new Set(), new Set()];
    const resources = () =>
      meshesOf(diorama).flatMap((m) => [m, m.geometry, m.material, m.customDepthMaterial]);
    const types = ['jump', 'land', 'launch', 'collect', 'crumble', 'turn', 'scheme', 'die', 'win'];
    for (const [step, type] of types.entries()) {
      const route = {
        points: [
          { x: 0, y: 0 },
          { x: 90, y: step },
        ],
        wins: step % 2 === 0,
      };
      const more = { events: [{ type, x: 9, y: 9, strength: 1, block: 0 }], seconds: step, ghost: step > 4 };
      const blocks = [block(0, 200, { w: 100 + step }), block(0, 166, { kind: 'goal', w: 26, h: 34 })];
      diorama.show(pictureOf(blocks, { ...more, marks: { route, selected: [0], faulty: [1, 99] } }));
      const inUse = new Set(resources());
      expect([...seen].filter((one) => !one.isMaterial && !inUse.has(one) && !freed.has(one))).toEqual([]);
      for (const resource of inUse) {
        seen.add(resource);
        resource.addEventListener('dispose', () => freed.add(resource));
      }
    }
    expect(freed.size).toBeGreaterThan(types.length);
    diorama.dispose();
    expect(freed.size).toBe(seen.size);
    expect(meshesOf(diorama)).toEqual([]);
  });
});

test.each([
  ['an effect', { events: [{ type: 'win', x: 9, y: 9, strength: 1 }] }],
  ['nightfall', { snapshot: { scheme: 'light' } }],
  ['a change of set', { marks: { upright: 1 } }],
])('%s keeps the view busy until it is over', (_name, change) => {
  const diorama = shown(pictureOf([]));
  expect(diorama.isBusy).toBe(false);
  diorama.show(pictureOf([], { ...change, seconds: 1 }));
  expect(diorama.isBusy).toBe(true);
  diorama.show(pictureOf([], { ...change, events: [], seconds: 4 }));
  expect(diorama.isBusy).toBe(false);
});

test('a dressing colours the plain blocks, and changing it frees what the last one used', () => {
  const dressingOf = (body) => {
    const outfit = {
      palette: { ...PALETTES.dark, solid: { ...PALETTES.dark.solid, body, shade: body } },
      grain: {},
    };
    return { light: outfit, dark: outfit };
  };
  const diorama = new Diorama();
  const held = new Set();
  const counts = ['#ff0000', '#00ff00', '#ff0000'].map((body) => {
    const last = [...held];
    diorama.show(pictureOf([block(0, 200)], { dressing: dressingOf(body) }));
    expect(last.filter((resource) => held.has(resource))).toEqual([]);
    const { dayGrain, nightGrain } = diorama.materials.grains.uniforms;
    for (const resource of [
      dayGrain.value,
      nightGrain.value,
      ...meshesOf(diorama).map(({ geometry }) => geometry),
    ]) {
      held.add(resource);
      resource.addEventListener('dispose', () => held.delete(resource));
    }
    return redAreas(diorama).length;
  });
  expect(counts.map(Boolean)).toEqual([true, false, true]);
  diorama.dispose();
  expect(held.size).toBe(0);
});

test('a block is picked by its front or by its top, even through a zone', () => {
  const picture = pictureOf([block(0, 300, { kind: 'zone', w: 600, h: 200 }), block(300, 400)]);
  const eye = shown(picture).camera.position;
  const at = (y) => blockSeenAt(picture, eye, { x: 360, y }, 0);
  expect([407, 392, 350, 250].map(at)).toEqual([1, 1, 0, undefined]);
});
