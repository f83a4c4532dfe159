import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { decode } from 'fast-png';
import { expect, test } from 'vitest';
import { folderOf, ledges, playproof } from './cli.fixtures';
import { keepConfigApart, layerPlugin, themeWith } from './with-plugins.fixtures';

keepConfigApart();

const SIZE = 48;
const theme = (fields) => ({
  kind: 'theme',
  version: 1,
  id: 'it',
  palette: { surface: '#808080' },
  layers: [],
  ...fields,
});

/** A list of numbers for each channel. */
function channelsOf(path) {
  const { data, channels } = decode(readFileSync(path));
  return Array.from({ length: channels }, (_, first) => [...data].filter((_, at) => at % channels === first));
}

async function exported(at, preset, ...flags) {
  const args = ['--to', 'pbr', '--preset', preset, '--size', `${SIZE}`, '-o', at(preset), ...flags];
  expect(await playproof('export', at('it.json'), ...args)).toMatchObject({ code: 0 });
  return (suffix, name = 'it') => channelsOf(at(`${preset}/${name}_${suffix}.png`));
}

const inverse = (bytes) => bytes.map((byte) => 255 - byte);

test('every preset holds the very maps of render --map, in the channels that its engine reads', async () => {
  const plate = { type: 'pores', height: -4, roughness: 0.1, metalness: 1, opacity: 1 };
  const at = folderOf({
    'it.json': { kind: 'theme', version: 1, id: 'it', extends: 'volcanic', layers: [plate] },
  });
  const maps = {};
  for (const map of ['color', 'normal', 'roughness', 'metalness', 'height', 'emissive']) {
    await playproof('render', at('it.json'), '--map', map, '--size', `${SIZE}`, '-o', at(`${map}.png`));
    maps[map] = channelsOf(at(`${map}.png`)).slice(0, 3);
    expect(new Set(maps[map][0]).size, map).toBeGreaterThan(1);
  }
  const [[roughness], [metalness], [east, north, up]] = [maps.roughness, maps.metalness, maps.normal];
  const [occlusion] = (await exported(at, 'three'))('orm');
  expect(Math.min(...occlusion)).toBeLessThan(250);
  const none = occlusion.map(() => 0);
  const common = { albedo: maps.color, normal: maps.normal, emission: maps.emissive };
  const [orm, { height }] = [[occlusion, roughness, metalness], maps];
  const presets = {
    godot: { ...common, orm, heightmap: height },
    three: { ...common, orm, height },
    unreal: { ...common, orm, height, normal: [east, inverse(north), up] },
    unity: { ...common, height, maskmap: [metalness, occlusion, none, inverse(roughness)] },
    'unity-built-in': {
      ...common,
      height,
      metal_smoothness: [metalness, none, none, inverse(roughness)],
      occlusion: [occlusion, occlusion, occlusion],
    },
  };
  for (const [preset, images] of Object.entries(presets)) {
    const read = await exported(at, preset);
    for (const [suffix, channels] of Object.entries(images))
      expect(String(read(suffix)) === String(channels), `${preset} ${suffix}`).toBe(true);
    const names = readdirSync(at(preset));
    const pngs = names.filter((name) => name.endsWith('.png'));
    expect(pngs.sort()).toEqual(
      Object.keys(images)
        .map((suffix) => `it_${suffix}.png`)
        .sort(),
    );
    const texts = names
      .filter((name) => !pngs.includes(name))
      .map((name) => readFileSync(at(`${preset}/${name}`)));
    expect(new Set(texts.join().match(/it_\w+\.png/g))).toEqual(new Set(pngs));
  }
  expect(decode(readFileSync(at('unreal/it_height.png'))).depth).toBe(16);
});

test('a flat grey keeps its value, even where smoothness is nil, and has no emission', async () => {
  const at = folderOf({ 'it.json': theme({ material: { roughness: 1, metalness: 0.6 } }) });
  const read = await exported(at, 'unity');
  const valuesOf = (suffix) => read(suffix).map((channel) => [...new Set(channel)].join());
  expect(valuesOf('albedo')).toEqual(['128', '128', '128']);
  expect(valuesOf('normal')).toEqual(['128', '128', '255']);
  expect(valuesOf('maskmap')).toEqual(['153', '255', '0', '0']);
  expect(valuesOf('height')).toEqual(['32768']);
  expect(existsSync(at('unity/it_emission.png'))).toBe(false);
});

test("a dome's upper side is green for OpenGL and its lower side for DirectX, and red is the same", async () => {
  const dome = { type: 'gradient', shape: 'radial', from: [320, 320], to: [420, 320], height: -16 };
  const at = folderOf({ 'it.json': theme({ layers: [dome] }) });
  const [openGl, directX] = [await exported(at, 'godot'), await exported(at, 'unreal')];
  const middle = (SIZE / 2) * (SIZE + 1);
  const [height] = directX('height');
  expect(height[middle]).toBeGreaterThan(height[0]);
  const [upper, lower, right] = [middle - 4 * SIZE, middle + 4 * SIZE, middle + 4];
  const [[red, green], [otherRed, otherGreen]] = [openGl('normal'), directX('normal')];
  expect(Math.min(green[upper], otherGreen[lower], red[right])).toBeGreaterThan(136);
  expect(Math.max(green[lower], otherGreen[upper])).toBeLessThan(120);
  expect(otherRed).toEqual(red);
});

test('night, a skin, and credit for a parent; hostile words reach only the note', async () => {
  const name = '</script><img src=x onerror=alert(1)>\n"$&" 雪 🎲';
  const at = folderOf({
    'it.json': theme({ id: 'x', name, extends: 'parent', night: { palette: { surface: '#102030' } } }),
    'parent.json': theme({ id: 'parent', author: 'A studio', license: 'CC-BY-4.0' }),
  });
  const read = await exported(at, 'three', '--night');
  expect(read('albedo', 'x-night').map(([first]) => first)).toEqual([0x10, 0x20, 0x30]);
  expect(readFileSync(at('three/x-night_readme.txt'), 'utf8')).toContain(
    `Theme "${name.replace('\n', ' ')}".\nTheme "parent" by A studio. Licence: CC-BY-4.0.`,
  );
  expect(readFileSync(at('three/x-night.js'), 'utf8')).not.toContain('alert');
  expect(readdirSync(at())).toEqual(['it.json', 'parent.json', 'three']);

  await playproof('export', 'recipes/skins/ink.json', '--to', 'pbr', '--size', '8', '-o', at('skin'));
  const [black, white] = ['black', 'white'].map(
    (side) => channelsOf(at(`skin/ink-${side}_albedo.png`))[0][0],
  );
  expect(black).toBeLessThan(white);
});

test.each([
  [['--preset', 'blender'], 'Use one of godot, unity, unity-built-in, unreal, three.'],
  [['--size', '4097'], 'Use a whole number from 1 to 4096.'],
  [['--set', 'size=1.5'], 'Use a whole number from 1 to 4096.'],
  [['--set', 'night=yes'], 'Use true or false.'],
  [['--set', 'constructor=1'], 'no option "constructor". Its options are preset, size, night, seamless.'],
  [['--set', 'size'], 'Write it as key=value'],
])('%j is wrong usage', async (flags, advice) => {
  const at = folderOf({ 'it.json': theme({}) });
  const { code, err } = await playproof('export', at('it.json'), '--to', 'pbr', '-o', at('out'), ...flags);
  expect([code, existsSync(at('out'))]).toEqual([2, false]);
  expect(err).toContain(advice);
});

test("a stranger's exporter takes options and two kinds, and paints a level's theme with another's layer", async () => {
  const at = folderOf({
    'dot.ts': layerPlugin('dot'),
    'chip.ts': `export default { name: 'chip', apiVersion: 1, exporters: [{
      name: 'png', title: 'Chip', description: 'For a test.', kind: ['level', 'theme'], usesTheme: true,
      options: { side: { type: 'integer', default: 4 } },
      async write({ kind, theme, options: { side }, encodePng }) {
        const { color } = await theme().paint(side, ['color']);
        return [{ name: kind + '.png', contents: await encodePng({ width: side, height: side, data: color }) }];
      } }] };`,
    'in/level.json': { ...ledges, theme: 'plain' },
    'in/theme.json': themeWith('dot/it'),
  });
  const run = (path, ...flags) =>
    playproof('export', at(path), '--to', 'chip/png', '--plugin', at('chip.ts'), '-o', at('out'), ...flags);
  const without = await run('in/level.json', '--json');
  expect(without.json.problems).toMatchObject([{ code: 'plugin/missing', pointer: '/theme' }]);
  expect([without.code, existsSync(at('out'))]).toEqual([1, false]);

  expect(await run('in', '--plugin', at('dot.ts'), '--set', 'side=16')).toMatchObject({ code: 0 });
  const [red] = channelsOf(at('out/level.png'));
  expect([red.length, red[5 * 16 + 5]]).toEqual([256, 1]);
  expect(readFileSync(at('out/theme.png'))).toEqual(readFileSync(at('out/level.png')));
});
