// With no GPU, the surfaces' full shader is most of a frame's cost. A sketch has their colours, and plain light.
import { Mesh, ShaderMaterial, type IUniform, type Object3D } from 'three';
import { KEY } from './lamps';
import { DECLARATIONS, STAIN, SurfaceMaterial } from './surface-material';

const VARYINGS = 'varying vec2 vMapUv; varying vec3 vWay, vAhead;';

const vertexShader = /* glsl */ `
  ${VARYINGS}
  void main() {
    vec4 placed = modelMatrix * vec4(position, 1.0);
    vMapUv = uv;
    vWay = mat3(modelMatrix) * normal;
    vAhead = normalize(placed.xyz - cameraPosition);
    gl_Position = projectionMatrix * viewMatrix * placed;
  }`;

const fragmentShader = /* glsl */ `
  #include <common>
  ${VARYINGS}
  ${DECLARATIONS}
  uniform sampler2D map, emissiveMap;
  uniform vec3 key;
  uniform float glow;
  void main() {
    vec3 way = normalize(vWay);
    vec3 texel = texture2D(map, vMapUv).rgb;
    ${STAIN}
    vec3 color = mix(texel, min(stain, 1.0), stained) * max(0.2, 0.45 + 0.2 * way.y + 0.45 * dot(way, key));
    color += 0.12 * gleam * smoothstep(0.93, 0.97, dot(reflect(vAhead, way), key));
    float shadow = shaded * texture2D(shadows, vMapUv).a;
    color = gel * color * (1.0 - shadow) + glow * (1.0 - 0.6 * shadow) * texture2D(emissiveMap, vMapUv).rgb;
    gl_FragColor = vec4(color, 1.0);
    #include <colorspace_fragment>
  }`;

export class Sketches {
  private readonly materials = new Map<SurfaceMaterial, ShaderMaterial>();

  constructor(private readonly gel: IUniform) {}

  /** Calls `render` while each surface under `root` wears its sketch. */
  draw(root: Object3D, render: () => void): void {
    const worn = new Map<Mesh, SurfaceMaterial>();
    root.traverse((part) => {
      if (part instanceof Mesh && part.material instanceof SurfaceMaterial) worn.set(part, part.material);
    });
    for (const [mesh, surface] of worn) mesh.material = this.sketchOf(surface);
    render();
    for (const [mesh, surface] of worn) mesh.material = surface;
  }

  private sketchOf(surface: SurfaceMaterial): ShaderMaterial {
    const sketch =
      this.materials.get(surface) ??
      new ShaderMaterial({
        vertexShader,
        fragmentShader,
        uniforms: {
          ...surface.own,
          gel: this.gel,
          map: { value: surface.map },
          emissiveMap: { value: surface.emissiveMap },
          key: { value: KEY.toward.clone().normalize() },
          glow: { value: 0 },
        },
      });
    sketch.uniforms.glow.value = surface.emissiveIntensity;
    this.materials.set(surface, sketch);
    return sketch;
  }

  dispose(): void {
    for (const sketch of this.materials.values()) sketch.dispose();
  }
}
