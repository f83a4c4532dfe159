// A theme's or a skin's maps as a texture set, packed for one engine.
import { defineExporter, type ExportedFile, type ExportKit, type Surface } from 'playproof/plugin';
import { colorOf, givesLight, pack, type Channel } from '../surface/channels';
import { creditsOf } from '../surface/credit';
import { occlusionOf } from '../surface/occlusion';
import { night, nightNotes, size } from '../surface/options';
import { PRESETS, type Preset, type TextureSet } from './presets';

const HEIGHT_LEGEND =
  "Height, 16 bits. Mid-grey is flat, white is high, and black to white is a tenth of the texture's width";

function readmeOf(set: TextureSet, preset: Preset, legends: string[], { sources }: Surface): string {
  const { clearcoat, iridescence } = set.material;
  const coats = Object.entries({ clearcoat, iridescence }).filter(([, amount]) => amount > 0);
  return [
    `${set.name}, for ${preset.engine}`,
    '',
    ...creditsOf(sources),
    'Made with Playproof.',
    '',
    ...legends,
    '',
    ...preset.steps(set).map((step, at) => `${at + 1}. ${step}`),
    '',
    set.tile ? 'The images are seamless.' : 'The images are not seamless.',
    ...coats.map(([coat, amount]) => `No image holds the material's ${coat}, which is ${amount} all over.`),
    '',
  ].join('\n');
}

async function filesOf(
  name: string,
  surface: Surface,
  preset: Preset,
  side: number,
  encodePng: ExportKit['encodePng'],
): Promise<ExportedFile[]> {
  const files: ExportedFile[] = [];
  const legends: string[] = [];
  async function add(suffix: string, legend: string, image: Channel[] | Float32Array): Promise<void> {
    const pixels = Array.isArray(image) ? pack(side, image) : { width: side, height: side, data: image };
    files.push({ name: `${name}_${suffix}.png`, contents: await encodePng(pixels) });
    legends.push(`${name}_${suffix}.png: ${legend}.`);
  }

  const maps = await surface.paint(side, ['color', 'normal', 'emissive', 'roughness', 'metalness', 'height']);
  const { material, tile } = surface;
  const set = { name, material, tile, hasEmission: givesLight(maps.emissive) };
  const data = { ...maps, occlusion: occlusionOf(maps.height, side, tile) };
  const invertsGreen = preset.normals === 'DirectX';
  await add('albedo', 'Base colour, sRGB', colorOf(maps.color));
  await add(
    'normal',
    `Normals, ${preset.normals} (${invertsGreen ? 'Y-' : 'Y+'}), linear`,
    colorOf(maps.normal, { invertsGreen }),
  );
  for (const { suffix, legend, channels } of preset.packed)
    await add(suffix, `${legend}, linear`, channels(data));
  await add(preset.heightSuffix, HEIGHT_LEGEND, maps.height);
  if (set.hasEmission) await add('emission', 'Emitted light, sRGB', colorOf(maps.emissive));

  const readme = { name: `${name}_readme.txt`, contents: readmeOf(set, preset, legends, surface) };
  return [...files, ...(preset.material ? [preset.material(set)] : []), readme];
}

export const pbr = defineExporter({
  name: 'pbr',
  title: 'PBR textures',
  description: 'A texture set for Godot, Unity, Unreal or three.js, with a note on how to set it up.',
  kind: ['theme', 'skin'],
  usesTheme: true,
  options: {
    preset: {
      type: 'string',
      title: 'Engine',
      description: 'Chooses how the maps are packed and named, and which way the normals point.',
      enum: ['godot', 'unity', 'unity-built-in', 'unreal', 'three'],
      default: 'godot',
    },
    size,
    night,
    seamless: {
      type: 'boolean',
      title: 'Seamless',
      description: 'Paint it to repeat with no seam, even if the theme does not tile.',
      default: false,
    },
  },
  async write({ stem, options, theme: themeOf, skin, encodePng }) {
    const theme = themeOf({ night: options.night, tile: options.seamless || undefined });
    const surfaces = theme
      ? [[theme.isNight ? `${stem}-night` : stem, theme] as const]
      : Object.entries(skin()).map(([side, surface]) => [`${stem}-${side}`, surface] as const);
    const files: ExportedFile[] = [];
    for (const [name, surface] of surfaces)
      files.push(...(await filesOf(name, surface, PRESETS[options.preset], options.size, encodePng)));
    const notes = nightNotes(options.night, theme);
    return notes.length > 0 ? files.with(0, { ...files[0], notes }) : files;
  },
});
