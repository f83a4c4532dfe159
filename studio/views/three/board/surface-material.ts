// The one material of the field, the rim, the resin and the marbles. Only uniforms differ, so it compiles once.
import {
  Color,
  MeshPhysicalMaterial,
  SRGBColorSpace,
  Vector2,
  type Texture,
  type WebGLProgramParametersWithUniforms,
} from 'three';
import type { Color as Rgba } from '../../../engine/maths/color';
import type { SurfaceMaterial as Finish } from '../../../engine/theme/document';
import type { Lamps } from './lamps';
import type { MapSet } from './map-set';

export const linear = ([red, green, blue]: Rgba, into = new Color()): Color =>
  into.setRGB(red / 255, green / 255, blue / 255, SRGBColorSpace);

/** three builds another shader when a coat is exactly 0. */
const TRACE = 1e-4;

export const DECLARATIONS = /* glsl */ `
  uniform vec3 gel, stains[3];
  uniform float stained, grain, meanLight, polish, halo, shaded, depth, bounce, gleam;
  uniform sampler2D shadows;`;

/** Makes `stain` from `texel`. */
export const STAIN = /* glsl */ `
    float along = clamp(vMapUv.x + vMapUv.y, 0.0, 2.0);
    vec3 stain = mix(mix(stains[0], stains[1], min(along, 1.0)), stains[2], max(along - 1.0, 0.0));
    stain *= pow(clamp((luminance(texel) + 0.02) / (meanLight + 0.02), 0.2, 4.0), grain);`;

/** Each replaces one of three's chunks. */
const CHUNKS = {
  map_fragment: /* glsl */ `
    // Looking into resin, the eye meets the picture a little further on.
    vec3 worldNormal = (vec4(normalize(vNormal), 0.0) * viewMatrix).xyz;
    vec3 texel = texture2D(map, vMapUv - depth * worldNormal.xz).rgb;
    ${STAIN}
    diffuseColor.rgb *= mix(texel, min(stain, 1.0), stained);
    float film = 0.0;
    if (iridescence > 0.01) {
      // A film only tints reflections, which on a pale shell is too faint to see.
      film = 9.0 * dot(normalize(vNormal), normalize(vViewPosition)) + 8.5 * sqrt(texel.g);
      diffuseColor.rgb *= 1.0 + 0.11 * iridescence * cos(film + vec3(0.0, 2.1, 4.2));
    }`,
  roughnessmap_fragment: /* glsl */ `
    float roughnessFactor = mix(texture2D(roughnessMap, vMapUv).r, roughness, polish);`,
  metalnessmap_fragment: /* glsl */ `
    float metalnessFactor = mix(texture2D(metalnessMap, vMapUv).r, metalness, polish);`,
  emissivemap_fragment: /* glsl */ `
    vec3 glow = texture2D(emissiveMap, vMapUv).rgb;
    if (halo > 0.0) {
      float level = log2(float(textureSize(emissiveMap, 0).x) / 56.0);
      vec3 near = vec3(0.0);
      for (int tap = 0; tap < 4; tap++)
        near += textureLod(emissiveMap, vMapUv + (vec2(tap & 1, tap >> 1) - 0.5) / 56.0, level).rgb;
      glow = max(glow, min(near * halo, 0.3));
    }
    totalEmissiveRadiance = totalEmissiveRadiance * glow + 3.0 * depth * gel * texel;`,
  lights_fragment_begin: /* glsl */ `
    material.iridescenceThickness = iridescence > 0.01 ? 380.0 + 140.0 * sin(0.5 * film) : 0.0;
    #include <lights_fragment_begin>`,
  lights_fragment_end: /* glsl */ `
    irradiance += PI * bounce * smoothstep(-0.6, 0.6, normal.y - 0.5 * normal.x);
    radiance += 1.8 * bounce * metalnessFactor;
    float edge = 4.0 * bounce * pow2(pow2(1.0 - saturate(dot(geometryNormal, geometryViewDir))));
    radiance += edge;
    clearcoatRadiance += edge;
    // Only the lamps gleam, and not the room, which would veil the colour.
    radiance += gleam * (1.0 - metalnessFactor) * max(radiance - 1.2, 0.0);
    clearcoatRadiance += gleam * max(clearcoatRadiance - 1.2, 0.0);
    #include <lights_fragment_end>`,
  aomap_fragment: /* glsl */ `
    float shadow = shaded * texture2D(shadows, vMapUv).a;
    // Untrue to life, but cups would vanish in a surface that glows all over.
    totalEmissiveRadiance *= 1.0 - 0.6 * shadow;
    vec3 reach = gel * (1.0 - shadow);
    reach *= mix(0.3, 1.0, smoothstep(-0.95, 0.25, worldNormal.y));
    reflectedLight.indirectDiffuse *= reach;
    reflectedLight.indirectSpecular *= reach;
    clearcoatSpecularIndirect *= reach;`,
  // It takes off the veil that every surface mirrors and rolls off highlights. Other colours stay as they are in 2D.
  tonemapping_fragment: /* glsl */ `
    vec3 seen = gl_FragColor.rgb;
    float veil = 0.02 + 0.016 * shaded * smoothstep(0.6, 1.0, worldNormal.y);
    seen -= veil * (1.0 - exp(-0.8 * min(seen.r, min(seen.g, seen.b)) / veil));
    float peak = max(seen.r, max(seen.g, seen.b));
    if (peak > 0.8) {
      float rolled = 1.0 - 0.04 / (peak - 0.6);
      seen = mix(vec3(rolled), seen * rolled / peak, 1.0 / (0.3 * (peak - rolled) + 1.0));
    }
    gl_FragColor.rgb = seen;`,
};

export class SurfaceMaterial extends MeshPhysicalMaterial {
  readonly own = {
    /** With `stained` at 1 these replace the map's colour, corner to corner, and keep `grain` of its contrast. */
    stains: { value: [new Color(), new Color(), new Color()] },
    stained: { value: 0 },
    grain: { value: 0 },
    meanLight: { value: 1 },
    /** How far `roughness` and `metalness` replace their maps. */
    polish: { value: 0 },
    /** How strongly glow spreads over what is near it. */
    halo: { value: 0 },
    /** Of a clear body over the picture, as a share of the texture. */
    depth: { value: 0 },
    /** The light that the board throws back on it. */
    bounce: { value: 0 },
    /** How much brighter than life the lamps are mirrored. */
    gleam: { value: 0.5 },
    shaded: { value: 0 },
    shadows: { value: null as Texture | null },
  };

  /** `shadows` is black, with the shadows in its alpha, and lies as the maps do. */
  constructor(
    { textures }: MapSet,
    private readonly lamps: Lamps,
    shadows?: Texture,
  ) {
    super({
      map: textures.color,
      normalMap: textures.normal,
      roughnessMap: textures.roughness,
      metalnessMap: textures.metalness,
      emissiveMap: textures.emissive,
      emissive: 0xffffff,
      // The maps' green points up the picture, and v runs down it.
      normalScale: new Vector2(1, -1),
      clearcoatRoughness: 0.05,
      iridescenceIOR: 1.5,
    });
    if (shadows) [this.own.shadows.value, this.own.shaded.value] = [shadows, 1];
  }

  coat({ clearcoat, iridescence }: Pick<Finish, 'clearcoat' | 'iridescence'>): void {
    this.clearcoat = Math.max(TRACE, clearcoat);
    this.iridescence = Math.max(TRACE, iridescence);
    // Under a coat the surface no longer meets air. Two full reflections would turn black to grey.
    this.specularIntensity = 1 - 0.8 * clearcoat;
  }

  override onBeforeCompile(shader: WebGLProgramParametersWithUniforms): void {
    Object.assign(shader.uniforms, this.own, { gel: this.lamps.gel });
    let source = shader.fragmentShader;
    for (const [name, code] of Object.entries(CHUNKS)) source = source.replace(`#include <${name}>`, code);
    shader.fragmentShader = `${DECLARATIONS}\n${source}`;
  }
}
