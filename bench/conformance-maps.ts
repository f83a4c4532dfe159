// Holds the map exports to programs that are not ours: Tiled itself, and LDtk's own schema.
import { execFile } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { createCanvas, loadImage } from '@napi-rs/canvas';
import { Ajv } from 'ajv';
import type { Inspection } from '../studio/engine/level/outline';
import type { Rect, Size } from '../studio/engine/maths/geometry';
import { expectSame, playproof, saved, scratch, Section } from './conformance-section';
import { dataFolder } from './reflow-data';

const NAME = '</script><img src=x onerror=alert(1)> "$&" 水 🙂';

const AWKWARD = {
  ...{ kind: 'level', version: 1, id: 'awkward', name: NAME, brief: { en: 'One\nTwo', fr: 'Un' } },
  ...{ reference: { w: 1000, h: 560 }, levers: ['resize', 'scheme'], start: { x: 80, up: 40 } },
  steps: [
    { rise: 50, motion: { dx: 12.5 }, orb: true },
    { scheme: 'light', edge: 'right' },
    { when: { minW: 900 } },
  ],
  extras: [{ kind: 'spike', rect: { ax: 0.333, ay: 0.25, aw: 0.1, oh: 20 } }],
};

interface Case {
  name: string;
  file: string;
  flags: string[];
}

function cases(): Case[] {
  const levels = readdirSync('levels').filter((name) => name.endsWith('.json') && name !== 'pack.json');
  const portal = 'plugins/examples/portal';
  return [
    { name: 'awkward', file: saved('awkward.json', AWKWARD), flags: ['--window', '797x443'] },
    { name: 'portal', file: `${portal}/here-and-there.json`, flags: ['--plugin', `${portal}/portal.ts`] },
    ...levels.map((name) => ({ name: name.replace('.json', ''), file: join('levels', name), flags: [] })),
  ];
}

const readJson = <Value>(path: string): Value => JSON.parse(readFileSync(path, 'utf8')) as Value;

/** The file, and what `inspect` says should be in it: the spawn's corner, and each block by its kind and pointer. */
async function exported(
  { name, file, flags }: Case,
  format: string,
  extension: string,
): Promise<Inspection & { path: string }> {
  const path = join(scratch, 'maps', `${name}.${extension}`);
  await playproof('export', file, '--to', format, '-o', path, ...flags);
  const { spawn, blocks } = await playproof<Inspection>('inspect', file, ...flags);
  return { path, spawn, blocks: blocks.filter(({ present, w, h }) => present && w > 0 && h > 0) };
}

// Tiled.

interface Propertied {
  properties: { name: string; type: string; value: unknown }[];
}

interface TiledObject extends Propertied {
  id: number;
  type?: string;
  /** What Tiled 1.9 calls `type`. */
  class?: string;
  x: number;
  y: number;
  width: number;
  height: number;
}

interface TiledMap extends Propertied {
  width: number;
  height: number;
  tilewidth: number;
  tileheight: number;
  layers: { color: string; objects: TiledObject[] }[];
}

/** Its settings go to the scratch folder, and not to the user's. */
const runQt = (program: string, ...args: string[]): Promise<unknown> =>
  promisify(execFile)(program, args, {
    env: { ...process.env, QT_QPA_PLATFORM: 'offscreen', XDG_CONFIG_HOME: scratch, XDG_DATA_HOME: scratch },
    timeout: 60_000,
  });

const valueOf = ({ properties }: Propertied, key: string): unknown =>
  properties.find(({ name }) => name === key)?.value;
const typedProperties = ({ properties }: Propertied): string =>
  JSON.stringify(properties.map(({ name, type, value }) => [name, type, value]).sort());
const objectsOf = ({ layers }: TiledMap): TiledObject[] => layers.flatMap(({ objects }) => objects);
const sizeOf = (map: TiledMap): Size => ({ w: map.width * map.tilewidth, h: map.height * map.tileheight });

/** Tiled draws an outline with a shadow, and a pin for a point, a little beyond each object. */
const OVERHANG = 40;
const SAMPLE_STEP = 37;

const isNear = (x: number, y: number, rect: Rect, margin: number): boolean =>
  x >= rect.x - margin &&
  x <= rect.x + rect.w + margin &&
  y >= rect.y - margin &&
  y <= rect.y + rect.h + margin;

/** Each block is painted, in its layer's colour where it is alone, and nothing is painted away from them. */
async function checkPicture(path: string, map: TiledMap, blocks: Rect[], spawn: Rect): Promise<void> {
  await runQt('tmxrasterizer', path, `${path}.png`);
  const image = await loadImage(readFileSync(`${path}.png`));
  const { w, h } = sizeOf(map);
  expectSame("the picture's size", `${image.width}x${image.height}`, `${w}x${h}`);
  const context = createCanvas(w, h).getContext('2d');
  context.drawImage(image, 0, 0);
  const { data } = context.getImageData(0, 0, w, h);
  const pixelAt = (x: number, y: number): number[] => [
    ...data.subarray(4 * (y * w + x), 4 * (y * w + x) + 4),
  ];

  let coloured = 0;
  for (const { color, objects } of map.layers)
    for (const { id, x, y, width, height } of objects) {
      const [midX, midY] = [Math.floor(x + width / 2), Math.floor(y + height / 2)];
      if (Math.min(width, height) < 10 || midX < 0 || midY < 0 || midX >= w || midY >= h) continue;
      const pixel = pixelAt(midX, midY);
      if (pixel[3] === 0) throw new Error(`object ${id} is not painted`);
      if (
        isNear(midX, midY, spawn, OVERHANG) ||
        blocks.filter((rect) => isNear(midX, midY, rect, 4)).length > 1
      )
        continue;
      const wanted = Buffer.from(color.slice(1), 'hex');
      if (wanted.some((channel, at) => Math.abs(channel - pixel[at]) > 8))
        throw new Error(`object ${id} is painted ${pixel.join()}, not ${color}`);
      coloured++;
    }
  if (coloured === 0) throw new Error('no block was sampled');
  for (let y = 0; y < h; y += SAMPLE_STEP)
    for (let x = 0; x < w; x += SAMPLE_STEP)
      if (pixelAt(x, y)[3] > 0 && ![spawn, ...blocks].some((rect) => isNear(x, y, rect, OVERHANG)))
        throw new Error(`${x}, ${y} is painted, and no block is there`);
}

async function checkInTiled(section: Section, each: Case): Promise<void> {
  const { path, spawn, blocks } = await exported(each, 'tiled', 'tmj');
  // Through Tiled's own format, so that what comes back is what it understood.
  await runQt('tiled', '--export-map', 'tmx', path, `${path}.tmx`);
  await runQt('tiled', '--export-map', 'json', `${path}.tmx`, `${path}.json`);
  const [ours, theirs] = [readJson<TiledMap>(path), readJson<TiledMap>(`${path}.json`)];
  expectSame("the map's properties", typedProperties(theirs), typedProperties(ours));
  if (each.name === 'awkward') expectSame('its name', valueOf(theirs, 'name'), NAME);
  const objects = objectsOf(theirs);
  expectSame('the number of objects', objects.length, blocks.length + 1);
  for (const block of [{ ...spawn, w: 0, h: 0, kind: 'spawn', pointer: '/start' }, ...blocks]) {
    const what = `the ${block.kind} at ${block.pointer}`;
    const object = objects.find(
      (one) => (one.class ?? one.type) === block.kind && valueOf(one, 'pointer') === block.pointer,
    );
    if (!object) throw new Error(`${what} is missing`);
    section.expectClose(what, { ...object, w: object.width, h: object.height }, block, ['x', 'y', 'w', 'h']);
    const written = objectsOf(ours).find(({ id }) => id === object.id)!;
    expectSame(`the properties of ${what}`, typedProperties(object), typedProperties(written));
  }
  await checkPicture(path, ours, blocks, { ...spawn, w: 0, h: 0 });
}

async function checkTiled(all: Case[]): Promise<Section[]> {
  const section = new Section('tiled');
  const isMissing = await runQt('tiled', '--version').then(
    () => false,
    ({ code }: NodeJS.ErrnoException) => code === 'ENOENT',
  );
  if (!isMissing) for (const each of all) await section.test(each.name, () => checkInTiled(section, each));
  else if (process.env.CI === 'true')
    await section.test('Tiled', () => expectSame('it', 'missing', 'installed'));
  else {
    console.log('Tiled is not installed (apt-get install tiled), so its check is skipped.');
    return [];
  }
  return [section];
}

// LDtk.

interface LdtkProject {
  levels: { layerInstances: { entityInstances: { px: number[]; width: number; height: number }[] }[] }[];
}

async function checkLdtk(all: Case[]): Promise<Section[]> {
  const schemaFile = join(dataFolder(), 'ldtk/schema.json');
  if (!existsSync(schemaFile)) {
    console.log(`LDtk's schema is not in ${dataFolder()} (set PLAYPROOF_DATA), so its check is skipped.`);
    return [];
  }
  // It names its draft by an address that ajv does not know.
  const { $schema, ...schema } = readJson<Record<string, unknown>>(schemaFile);
  const ajv = new Ajv({ strict: false });
  const validate = ajv.compile<LdtkProject>(schema);
  const section = new Section('ldtk');
  for (const each of all)
    await section.test(each.name, async () => {
      const { path, blocks } = await exported(each, 'ldtk', 'ldtk');
      const project = readJson<unknown>(path);
      if (!validate(project)) throw new Error(ajv.errorsText(validate.errors));
      const [, ...entities] = project.levels[0].layerInstances[0].entityInstances;
      expectSame('the number of entities', entities.length, blocks.length);
      blocks.forEach(({ x, y, w, h, pointer }, at) => {
        const { px, width, height } = entities[at];
        const edges = [px[0], px[1], px[0] + width, px[1] + height];
        expectSame(`the edges of ${pointer}`, edges.join(), [x, y, x + w, y + h].map(Math.round).join());
      });
    });
  return [section];
}

/** Tiled is slow to start, so it gets only the levels that have a key which none before them has. */
function varied(all: Case[]): Case[] {
  const seen = new Set<string>();
  return all.filter(({ file }) => {
    const before = seen.size;
    for (const [key] of readFileSync(file, 'utf8').matchAll(/"[\w/-]+":/g)) seen.add(key);
    return seen.size > before;
  });
}

export async function checkMaps(): Promise<Section[]> {
  const all = cases();
  return [...(await checkTiled(varied(all))), ...(await checkLdtk(all))];
}
