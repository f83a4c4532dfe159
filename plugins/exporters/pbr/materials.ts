// Material files. The set's name is the only text of the user's in them, and it is a plain file name.
import type { ExportedFile } from 'playproof/plugin';
import type { TextureSet } from './presets';

type TextFile = ExportedFile & { contents: string };

const textOf = (lines: readonly (string | false)[]): string =>
  `${lines.filter((line) => line !== false).join('\n')}\n`;

export function godotMaterial({ name, hasEmission, material: { clearcoat }, tile }: TextureSet): TextFile {
  const maps = ['albedo', 'orm', 'normal', 'heightmap', ...(hasEmission ? ['emission'] : [])];
  return {
    name: `${name}.tres`,
    contents: textOf([
      `[gd_resource type="ORMMaterial3D" load_steps=${maps.length + 1} format=3]`,
      '',
      ...maps.map((map) => `[ext_resource type="Texture2D" path="${name}_${map}.png" id="${map}"]`),
      '',
      '[resource]',
      `resource_name = "${name}"`,
      ...maps.map((map) => `${map}_texture = ExtResource("${map}")`),
      'normal_enabled = true',
      'ao_enabled = true',
      'heightmap_scale = 10.0',
      hasEmission && 'emission_enabled = true',
      clearcoat > 0 &&
        `clearcoat_enabled = true\nclearcoat = ${clearcoat.toFixed(3)}\nclearcoat_roughness = 0.05`,
      `texture_repeat = ${tile}`,
    ]),
  };
}

export function threeMaterial({ name, hasEmission, material, tile }: TextureSet): TextFile {
  const address = (map: string): string => `new URL('./${name}_${map}.png', import.meta.url)`;
  return {
    name: `${name}.js`,
    contents: textOf([
      "import * as THREE from 'three';",
      '',
      'export async function loadMaterial({ flipY = true } = {}) {',
      '  const loader = new THREE.TextureLoader();',
      `  const wrap = THREE.${tile ? 'RepeatWrapping' : 'ClampToEdgeWrapping'};`,
      '  const load = async (url, colorSpace = THREE.NoColorSpace) =>',
      '    Object.assign(await loader.loadAsync(url.href), { colorSpace, flipY, wrapS: wrap, wrapT: wrap });',
      `  const [map, normalMap, orm${hasEmission ? ', emissiveMap' : ''}] = await Promise.all([`,
      `    load(${address('albedo')}, THREE.SRGBColorSpace),`,
      `    load(${address('normal')}),`,
      `    load(${address('orm')}),`,
      hasEmission && `    load(${address('emission')}, THREE.SRGBColorSpace),`,
      '  ]);',
      '  return new THREE.MeshPhysicalMaterial({',
      `    name: '${name}',`,
      '    map,',
      '    normalMap,',
      '    normalScale: new THREE.Vector2(1, flipY ? 1 : -1),',
      '    aoMap: orm,',
      '    roughnessMap: orm,',
      '    metalnessMap: orm,',
      '    roughness: 1,',
      '    metalness: 1,',
      hasEmission && '    emissiveMap,\n    emissive: 0xffffff,',
      material.clearcoat > 0 && `    clearcoat: ${material.clearcoat},\n    clearcoatRoughness: 0.05,`,
      material.iridescence > 0 && `    iridescence: ${material.iridescence},`,
      '  });',
      '}',
    ]),
  };
}
