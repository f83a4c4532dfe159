// How each engine wants its maps packed and named, and how they are set up there.
import type { Surface } from 'playproof/plugin';
import { grey, type Channel } from '../surface/channels';
import { godotMaterial, threeMaterial } from './materials';

export type DataMaps = Record<'occlusion' | 'roughness' | 'metalness', Uint8Array>;

export interface TextureSet {
  /** What every file's name starts with. */
  name: string;
  hasEmission: boolean;
  material: Surface['material'];
  tile: boolean;
}

export interface Preset {
  engine: string;
  /** DirectX has green pointing down the picture, and OpenGL up. */
  normals: 'OpenGL' | 'DirectX';
  heightSuffix: string;
  packed: { suffix: string; legend: string; channels(maps: DataMaps): Channel[] }[];
  steps(set: TextureSet): string[];
  material?(set: TextureSet): { name: string; contents: string };
}

const ORM: Preset['packed'][number] = {
  suffix: 'orm',
  legend: 'R occlusion, G roughness, B metalness',
  channels: ({ occlusion, roughness, metalness }) => [grey(occlusion), grey(roughness), grey(metalness)],
};

const unityImport = (name: string, linear: string[]): string[] => [
  'Copy the images into Assets.',
  `Set the Texture Type of ${name}_normal to Normal map.`,
  `Turn sRGB (Color Texture) off for ${linear.map((suffix) => `${name}_${suffix}`).join(', ')}.`,
];

const unityEmission = ({ name, hasEmission }: TextureSet): string[] =>
  hasEmission ? [`Turn Emission on, with ${name}_emission as its map and white as its colour.`] : [];

export const PRESETS = {
  godot: {
    engine: 'Godot 4',
    normals: 'OpenGL',
    heightSuffix: 'heightmap',
    packed: [ORM],
    material: godotMaterial,
    steps: ({ name }) => [
      'Copy all the files into one folder of the project.',
      `Drag ${name}.tres, an ORMMaterial3D, onto a mesh.`,
      'For parallax, turn Height on in the material.',
    ],
  },
  unity: {
    engine: 'Unity (URP and HDRP)',
    normals: 'OpenGL',
    heightSuffix: 'height',
    packed: [
      {
        suffix: 'maskmap',
        legend: 'R metalness, G occlusion, B detail mask (none), A smoothness',
        channels: (maps) => [grey(maps.metalness), grey(maps.occlusion), 0, grey(maps.roughness, true)],
      },
    ],
    steps: (set) => [
      ...unityImport(set.name, ['maskmap', 'height']),
      `In a Lit material, use ${set.name}_albedo as the Base Map and ${set.name}_normal as the Normal Map.`,
      `In HDRP, use ${set.name}_maskmap as the Mask Map. In URP, use it as both the Metallic Map and the Occlusion Map, and set Smoothness to 1.`,
      ...unityEmission(set),
    ],
  },
  'unity-built-in': {
    engine: 'Unity (built-in pipeline)',
    normals: 'OpenGL',
    heightSuffix: 'height',
    packed: [
      {
        suffix: 'metal_smoothness',
        legend: 'R metalness, A smoothness',
        channels: ({ metalness, roughness }) => [grey(metalness), 0, 0, grey(roughness, true)],
      },
      {
        suffix: 'occlusion',
        legend: 'Occlusion',
        channels: ({ occlusion }) => [grey(occlusion), grey(occlusion), grey(occlusion)],
      },
    ],
    steps: (set) => [
      ...unityImport(set.name, ['metal_smoothness', 'occlusion', 'height']),
      'In a Standard material, fill Albedo, Metallic, Normal Map and Occlusion with the images of those names, and set Smoothness to 1.',
      ...unityEmission(set),
    ],
  },
  unreal: {
    engine: 'Unreal Engine',
    normals: 'DirectX',
    heightSuffix: 'height',
    packed: [ORM],
    steps: ({ name, hasEmission }) => [
      'Import the images.',
      `Set the Compression Settings of ${name}_normal to Normalmap, and leave Flip Green Channel off.`,
      `Turn sRGB off for ${name}_orm and ${name}_height, and set the Compression Settings of ${name}_orm to Masks.`,
      `In a material, connect ${name}_albedo to Base Color, ${name}_normal to Normal, and the R, G and B of ${name}_orm to Ambient Occlusion, Roughness and Metallic.`,
      ...(hasEmission ? [`Connect ${name}_emission to Emissive Color.`] : []),
    ],
  },
  three: {
    engine: 'three.js',
    normals: 'OpenGL',
    heightSuffix: 'height',
    packed: [ORM],
    material: threeMaterial,
    steps: ({ name }) => [
      'Keep all the files in one folder.',
      `Import loadMaterial from ${name}.js. "await loadMaterial()" gives a MeshPhysicalMaterial.`,
      'For a mesh that came from a glTF file, call loadMaterial({ flipY: false }).',
    ],
  },
} satisfies Record<string, Preset>;
