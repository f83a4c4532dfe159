// Lambert lighting, taught to read the vertices of models/model.ts. It is far cheaper than a physical material.
import { MeshDepthMaterial, MeshLambertMaterial, Vector3, Vector4, type Material } from 'three';
import { GRAIN_SHADER, Grains } from './grains';
import { MOTION, type Layer } from './models/model';
import { DEPTH } from './projection';

export interface Uniforms {
  /** The level's clock, in seconds. */
  clock: { value: number };
  /** From 0, the light scheme, to 1, the dark one. */
  night: { value: number };
  /** The box's left, right, bottom and top, from the eye. */
  boxSides: { value: Vector4 };
  /** To the play plane. */
  eyeDistance: { value: number };
  toKeyLight: { value: Vector3 };
}

export interface Materials {
  uniforms: Uniforms;
  grains: Grains;
  layers: Record<Layer, Material>;
  shadow: Material;
  dispose(): void;
}

const VARYINGS = /* glsl */ `
  varying vec4 vPaint;
  varying vec3 vFinish;
  varying vec4 vClip;
`;

const VERTEX_HEAD = /* glsl */ `
  uniform float clock, night;
  attribute vec4 dayColour, nightColour, finish, motion;
  attribute vec2 bounds;
  attribute vec3 mood; // strain, opacity, flash
  ${VARYINGS}
  bool moves(int way) { return int(motion.x + 0.5) == way; }
  vec2 spun(vec2 v) {
    float angle = fract(motion.y * clock) * 6.283185;
    return v * cos(angle) + vec2(v.y, -v.x) * sin(angle);
  }
`;

const ANIMATE = /* glsl */ `
  vPaint = mix(dayColour, nightColour, night);
  vPaint = vec4(mix(vPaint.rgb, vec3(1.0), mood.z), vPaint.a * mood.y);
  vFinish = finish.xyz;
  if (moves(${MOTION.scrollX})) transformed.x += mod(motion.y * clock, motion.z);
  if (moves(${MOTION.scrollY})) transformed.y -= mod(motion.y * clock, motion.z);
  if (moves(${MOTION.spin})) transformed.xy = motion.zw + spun(transformed.xy - motion.zw);
  if (moves(${MOTION.bob})) transformed.y -= motion.y * sin(fract(clock / motion.z) * 6.283185);
  if (moves(${MOTION.pulse}))
    vPaint.a *= mix(motion.y, 1.0, 0.5 + 0.5 * cos(fract(clock / motion.z + motion.w) * 6.283185));
  if (moves(${MOTION.warn})) vPaint.a *= mix(motion.y, 1.0, mood.x);
  // How far inside each side of the block. The top has slack for what is laid on it.
  vClip = bounds.x > 0.0
    ? vec4(transformed.x, bounds.x - transformed.x, 1.0 - transformed.y, bounds.y + transformed.y)
    : vec4(1.0);
`;

const LIFT = 'gl_Position = projectionMatrix * vec4(mvPosition.xyz * (1.0 + finish.w / mvPosition.z), 1.0);';
const CLIP = 'if (any(lessThan(vClip, vec4(0.0)))) discard;';

const FRAGMENT_HEAD = /* glsl */ `
  uniform vec4 boxSides;
  uniform float eyeDistance;
  uniform vec3 toKeyLight;
  ${VARYINGS}
`;

const SHINE = /* glsl */ `
  vec3 toEye = normalize(vViewPosition);
  float gloss = 1.0 - vFinish.x;
  float glint = pow(max(dot(normal, normalize(toEye + toKeyLight)), 0.0), 12.0 + 90.0 * gloss);
  float edge = 1.0 - max(dot(normal, toEye), 0.0);
  vec3 sheen = mix(vec3(1.0), vPaint.rgb * 2.0, vFinish.y);
  // Light falls off behind the play plane, so the edge that the player lands on is the brightest.
  float behind = clamp((vViewPosition.z - eyeDistance) / ${DEPTH.block}.0, 0.0, 1.0);
  outgoingLight *= mix(vec3(1.0), vec3(0.56, 0.56, 0.68), behind);
  outgoingLight += sheen * gloss * gloss * (glint * 0.5 + edge * edge * edge * 0.3);
`;

// Shade is violet, and gathers in corners. The camera never turns, so the eye's axes are the box's.
const DARKEN_CORNERS = /* glsl */ `
  float lit = smoothstep(0.6, 1.0, outgoingLight.g / max(diffuseColor.g, 0.0001));
  outgoingLight *= mix(vec3(1.06, 0.94, 1.16), vec3(1.0), lit);
  vec3 at = -vViewPosition;
  vec3 gap = vec3(min(at.xy - boxSides.xz, boxSides.yw - at.xy), at.z + eyeDistance + ${DEPTH.box}.0);
  vec3 closeness = 1.0 - clamp(gap / 130.0, 0.0, 1.0);
  vec3 open = 1.0 - 0.3 * closeness * closeness * closeness * (1.0 - abs(normal));
  outgoingLight *= mix(vec3(0.12, 0.04, 0.25), vec3(1.0), open.x * open.y * open.z);
`;

const ONE_SHADOW_SAMPLE =
  '#define getShadow(map, size, strength, bias, radius, at) mix(1.0, texture(map, (at).xyz), strength)';

const EMIT = 'outgoingLight = mix(outgoingLight, diffuseColor.rgb, vFinish.z);';

/** Adds code after each named chunk of one of three's shaders. */
const splice = (head: string, shader: string, additions: Record<string, string>): string =>
  Object.entries(additions).reduce(
    (text, [chunk, code]) => text.replace(`#include <${chunk}>`, `$&\n${code}`),
    head + shader,
  );

function createLit(layer: Layer, uniforms: Uniforms, grains: Grains, isThrifty: boolean): Material {
  const isScenery = layer === 'scenery';
  const material = new MeshLambertMaterial({
    transparent: layer === 'glass' || layer === 'veil',
    depthWrite: layer !== 'veil',
    dithering: isScenery && !isThrifty,
  });
  material.customProgramCacheKey = () => (isScenery ? 'scenery' : 'thing');
  material.onBeforeCompile = (shader) => {
    Object.assign(shader.uniforms, uniforms, grains.uniforms);
    shader.vertexShader = splice(VERTEX_HEAD + GRAIN_SHADER.vertexHead, shader.vertexShader, {
      beginnormal_vertex: `if (moves(${MOTION.spin})) objectNormal.xy = spun(objectNormal.xy);`,
      begin_vertex: ANIMATE + GRAIN_SHADER.vertex,
      project_vertex: LIFT,
    });
    shader.fragmentShader = splice(FRAGMENT_HEAD + GRAIN_SHADER.fragmentHead, shader.fragmentShader, {
      shadowmap_pars_fragment: isThrifty ? ONE_SHADOW_SAMPLE : '',
      color_fragment: `${isScenery ? '' : CLIP} diffuseColor = grained(vPaint);`,
      envmap_fragment: (isScenery ? DARKEN_CORNERS : SHINE) + EMIT,
    });
  };
  return material;
}

function createShadow(uniforms: Uniforms): Material {
  const material = new MeshDepthMaterial();
  material.onBeforeCompile = (shader) => {
    Object.assign(shader.uniforms, uniforms);
    shader.vertexShader = splice(VERTEX_HEAD, shader.vertexShader, { begin_vertex: ANIMATE });
    shader.fragmentShader = splice(VARYINGS, shader.fragmentShader, { clipping_planes_fragment: CLIP });
  };
  return material;
}

export function createMaterials(isThrifty: boolean): Materials {
  const uniforms: Uniforms = {
    clock: { value: 0 },
    night: { value: 0 },
    boxSides: { value: new Vector4() },
    eyeDistance: { value: 0 },
    toKeyLight: { value: new Vector3() },
  };
  const grains = new Grains();
  const layers = {
    solid: createLit('solid', uniforms, grains, isThrifty),
    scenery: createLit('scenery', uniforms, grains, isThrifty),
    glass: createLit('glass', uniforms, grains, isThrifty),
    veil: createLit('veil', uniforms, grains, isThrifty),
  };
  const shadow = createShadow(uniforms);
  const dispose = (): void => [...Object.values(layers), shadow, grains].forEach((each) => each.dispose());
  return { uniforms, grains, layers, shadow, dispose };
}
