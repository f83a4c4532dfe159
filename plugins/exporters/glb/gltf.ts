// Gathers a scene, and writes it as binary glTF 2.0. Only what a node leads to is written.
import { clamp, Mesh, times, unit, type Vector } from './mesh';

export interface Picture {
  name: string;
  png: Uint8Array;
  repeats: boolean;
}

/** Colours are linear. */
export interface Material {
  name: string;
  color?: readonly [red: number, green: number, blue: number, alpha: number];
  roughness: number;
  metalness: number;
  light?: Vector;
  lightStrength?: number;
  clearcoat?: number;
  iridescence?: number;
  isTwoSided?: boolean;
  maps?: Partial<Record<'color' | 'normal' | 'orm' | 'light', Picture>>;
  normalScale?: number;
}

/** A mesh for each material. Nodes that share one share its data. */
export class Model {
  readonly parts = new Map<Material, Mesh>();

  constructor(readonly name: string) {}

  in(material: Material): Mesh {
    if (!this.parts.has(material)) this.parts.set(material, new Mesh());
    return this.parts.get(material)!;
  }
}

export interface SceneNode {
  name: string;
  model?: Model;
  at?: Vector;
  /** A unit quaternion. */
  rotation?: readonly [x: number, y: number, z: number, w: number];
  scale?: number;
  extras?: object;
  children?: SceneNode[];
}

const GL = {
  unsignedShort: 5123,
  unsignedInt: 5125,
  float: 5126,
  vertices: 34962,
  indices: 34963,
  linear: 9729,
  trilinear: 9987,
  repeat: 10497,
  clamp: 33071,
};

type List =
  'nodes' | 'meshes' | 'materials' | 'textures' | 'images' | 'samplers' | 'accessors' | 'bufferViews';

const padded = (length: number): number => Math.ceil(length / 4) * 4;

function boundsOf(positions: Float32Array): { min: number[]; max: number[] } {
  const [min, max] = [Infinity, -Infinity].map((start) => [start, start, start]);
  positions.forEach((value, at) => {
    min[at % 3] = Math.min(min[at % 3], value);
    max[at % 3] = Math.max(max[at % 3], value);
  });
  return { min, max };
}

class Writer {
  readonly lists: Partial<Record<List, object[]>> = {};
  readonly extensions = new Set<string>();
  readonly chunks: { bytes: Uint8Array; offset: number }[] = [];
  byteLength = 0;
  private readonly written = new Map<unknown, number>();

  constructor(private readonly metresPerPx: number) {}

  node({ name, model, at, rotation, scale, extras, children = [] }: SceneNode): number {
    const parts = [...(model?.parts ?? [])].filter(([, mesh]) => mesh.indices.length > 0);
    const primitives = (): object[] => parts.map(([material, mesh]) => this.primitive(material, mesh));
    return this.add('nodes', {
      name,
      mesh:
        parts.length > 0
          ? this.once('meshes', model, () => ({ name: model!.name, primitives: primitives() }))
          : undefined,
      translation: at && times(at, this.metresPerPx),
      rotation: rotation?.map((part) => clamp(part, -1, 1)),
      scale: scale === undefined ? undefined : [scale, scale, scale],
      children: children.length > 0 ? children.map((child) => this.node(child)) : undefined,
      extras,
    });
  }

  private add(list: List, item: object): number {
    return (this.lists[list] ??= []).push(item) - 1;
  }

  private once(list: List, key: unknown, make: () => object): number {
    if (!this.written.has(key)) this.written.set(key, this.add(list, make()));
    return this.written.get(key)!;
  }

  private view({ buffer, byteOffset, byteLength }: ArrayBufferView, target?: number): number {
    const offset = this.byteLength;
    this.chunks.push({ bytes: new Uint8Array(buffer, byteOffset, byteLength), offset });
    this.byteLength += padded(byteLength);
    return this.add('bufferViews', { buffer: 0, byteOffset: offset, byteLength, target });
  }

  private attribute(values: Float32Array, width: number, bounds?: object): number {
    return this.add('accessors', {
      bufferView: this.view(values, GL.vertices),
      componentType: GL.float,
      count: values.length / width,
      type: `VEC${width}`,
      ...bounds,
    });
  }

  private primitive(material: Material, mesh: Mesh): object {
    const { vertices, indices } = mesh;
    const [positions, normals, uvs] = [3, 3, 2].map((width) => new Float32Array(width * vertices.length));
    vertices.forEach(({ at, normal, uv = [0, 0] }, index) => {
      positions.set(times(at, this.metresPerPx), 3 * index);
      normals.set(unit(normal), 3 * index);
      uvs.set(uv, 2 * index);
    });
    const lights = vertices.some(({ light = 1 }) => light < 1)
      ? positions.map((_, at) => vertices[Math.floor(at / 3)].light ?? 1)
      : undefined;
    const isSmall = vertices.length < 0xffff;
    return {
      attributes: {
        POSITION: this.attribute(positions, 3, boundsOf(positions)),
        NORMAL: this.attribute(normals, 3),
        COLOR_0: lights && this.attribute(lights, 3),
        TEXCOORD_0: material.maps && this.attribute(uvs, 2),
        TANGENT: material.maps?.normal && this.attribute(mesh.tangents(), 4),
      },
      indices: this.add('accessors', {
        bufferView: this.view(isSmall ? Uint16Array.from(indices) : Uint32Array.from(indices), GL.indices),
        componentType: isSmall ? GL.unsignedShort : GL.unsignedInt,
        count: indices.length,
        type: 'SCALAR',
      }),
      material: this.once('materials', material, () => this.material(material)),
    };
  }

  private texture(picture: Picture | undefined, settings?: object): object | undefined {
    if (!picture) return undefined;
    const wrap = picture.repeats ? GL.repeat : GL.clamp;
    const sampler = { magFilter: GL.linear, minFilter: GL.trilinear, wrapS: wrap, wrapT: wrap };
    const index = this.once('textures', picture, () => ({
      sampler: this.once('samplers', wrap, () => sampler),
      source: this.add('images', {
        name: picture.name,
        mimeType: 'image/png',
        bufferView: this.view(picture.png),
      }),
    }));
    return { index, ...settings };
  }

  private material(material: Material): object {
    const { name, color, maps = {}, light, lightStrength = 1, clearcoat, iridescence } = material;
    const extensions = {
      ...(clearcoat && {
        KHR_materials_clearcoat: { clearcoatFactor: clearcoat, clearcoatRoughnessFactor: 0.08 },
      }),
      ...(iridescence && {
        KHR_materials_iridescence: { iridescenceFactor: iridescence, iridescenceIor: 1.5 },
      }),
      ...(light &&
        lightStrength > 1 && { KHR_materials_emissive_strength: { emissiveStrength: lightStrength } }),
    };
    for (const used of Object.keys(extensions)) this.extensions.add(used);
    return {
      name,
      pbrMetallicRoughness: {
        baseColorFactor: color,
        baseColorTexture: this.texture(maps.color),
        roughnessFactor: material.roughness,
        metallicFactor: material.metalness,
        metallicRoughnessTexture: this.texture(maps.orm),
      },
      normalTexture: this.texture(maps.normal, { scale: material.normalScale }),
      occlusionTexture: this.texture(maps.orm),
      emissiveTexture: this.texture(maps.light),
      emissiveFactor: light,
      alphaMode: color && color[3] < 1 ? 'BLEND' : undefined,
      doubleSided: material.isTwoSided,
      extensions: Object.keys(extensions).length > 0 ? extensions : undefined,
    };
  }
}

const MAGIC = { file: 0x46546c67, json: 0x4e4f534a, binary: 0x004e4942 };
const SPACE = 0x20;

export function glbOf(
  root: SceneNode,
  { title, copyright, metresPerPx }: { title: string; copyright: string; metresPerPx: number },
): Uint8Array {
  const writer = new Writer(metresPerPx);
  const scenes = [{ name: title, nodes: [writer.node(root)] }];
  const { lists, extensions, chunks, byteLength } = writer;
  const json = new TextEncoder().encode(
    JSON.stringify({
      asset: { version: '2.0', generator: 'Playproof', copyright },
      extensionsUsed: extensions.size > 0 ? [...extensions] : undefined,
      scene: 0,
      scenes,
      ...lists,
      buffers: [{ byteLength }],
    }),
  );
  const jsonEnd = 20 + padded(json.length);
  const file = new Uint8Array(jsonEnd + 8 + byteLength);
  const words = new DataView(file.buffer);
  const put = (offset: number, ...values: number[]): void =>
    values.forEach((value, at) => words.setUint32(offset + 4 * at, value, true));
  put(0, MAGIC.file, 2, file.length, jsonEnd - 20, MAGIC.json);
  file.fill(SPACE, 20, jsonEnd).set(json, 20);
  put(jsonEnd, byteLength, MAGIC.binary);
  for (const { bytes, offset } of chunks) file.set(bytes, jsonEnd + 8 + offset);
  return file;
}
