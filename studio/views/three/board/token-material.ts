// Terrain, tiles and pawns are matt card and wood. They cover most of the picture, so their shader is a cheap one.
import { ShaderMaterial, type Color, type Texture, type Vector2 } from 'three';
import { TEXTURE_SIZE } from '../../../engine/registry/drawing';

/** The width of a face's texture, where neighbours are 1 apart. */
export const FACE_SPAN = 1.2;

/** Uniforms that all tokens share. */
export interface TokenLight {
  gel: { value: Color };
  toLamp: { value: Vector2 };
  /** The cosine and sine of the board's turn, which a face undoes to stay upright. */
  facing: { value: Vector2 };
  shadows: { value: Texture };
}

const VARYINGS = 'varying vec2 vFace, vBoard; varying vec3 vNormal;';

const vertexShader = /* glsl */ `
  ${VARYINGS}
  uniform vec2 facing;
  void main() {
    vec4 placed = instanceMatrix * vec4(position, 1.0);
    vFace = 0.5 + mat2(facing.x, facing.y, -facing.y, facing.x) * position.xz / ${FACE_SPAN.toFixed(2)};
    vBoard = 0.5 + placed.xz / ${TEXTURE_SIZE.toFixed(1)};
    vNormal = normal;
    gl_Position = projectionMatrix * modelViewMatrix * placed;
  }`;

const fragmentShader = /* glsl */ `
  ${VARYINGS}
  uniform sampler2D face, shadows;
  uniform vec3 gel, body;
  uniform vec2 toLamp;
  uniform float shaded;
  void main() {
    vec3 way = normalize(vNormal);
    vec3 color = mix(body, texture2D(face, vFace, -0.5).rgb, smoothstep(0.72, 0.9, way.y));
    // A level face has just its own colour, as in 2D.
    float light = max(0.16, 0.5 + 0.5 * way.y + 0.42 * dot(way.xz, toLamp));
    color = color * light + 0.5 * max(0.0, light - 1.0);
    color *= 1.0 - shaded * texture2D(shadows, vBoard).a;
    gl_FragColor = vec4(color * mix(gel, vec3(1.0), 0.4), 1.0);
    #include <colorspace_fragment>
  }`;

/** Only terrain `isShaded` by the pieces. */
export const tokenMaterial = (
  light: TokenLight,
  face: Texture,
  body: Color,
  isShaded: boolean,
): ShaderMaterial =>
  new ShaderMaterial({
    vertexShader,
    fragmentShader,
    uniforms: { ...light, face: { value: face }, body: { value: body }, shaded: { value: Number(isShaded) } },
  });
