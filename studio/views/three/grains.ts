// A theme's grain in 3D: the same tile and the same blend as in 2D, projected along whichever axis a face looks.
import { CanvasTexture, RepeatWrapping, type Texture } from 'three';
import { UNDRESSED, type Dressing } from '../palette';

const VARYING = 'varying vec3 vWeave; // where on the tile, and how strongly\n';

export const GRAIN_SHADER = {
  vertexHead: `attribute vec3 weave; // strength, tile, shift\n${VARYING}`,
  vertex: /* glsl */ `
    vec3 woven = position;
    #ifdef USE_INSTANCING
      // Walls and floors are 1 px wide, and stretched.
      woven.xy *= vec2(length(instanceMatrix[0].xyz), length(instanceMatrix[1].xyz));
    #endif
    woven.xy += woven.z * step(0.8, abs(normal.xy));
    vWeave = vec3(woven.xy / weave.y + weave.z * vec2(-3.0, 1.0), weave.x);
  `,
  fragmentHead: /* glsl */ `
    uniform float night;
    uniform bool isDressed;
    uniform sampler2D dayGrain, nightGrain;
    ${VARYING}
    vec4 grained(vec4 paint) {
      if (!isDressed) return paint;
      vec3 grain = night < 0.5 ? texture2D(dayGrain, vWeave.xy).rgb : texture2D(nightGrain, vWeave.xy).rgb;
      // Hard light is defined on sRGB, for which a square root is near enough.
      vec3 ground = sqrt(paint.rgb);
      vec3 lean = (grain * 2.0 - 1.0) * vWeave.z;
      ground += lean * mix(ground, 1.0 - ground, step(0.0, lean));
      return vec4(ground * ground, paint.a);
    }
  `,
};

function textureOf(grain: HTMLCanvasElement | undefined): Texture | null {
  return grain ? new CanvasTexture(grain, undefined, RepeatWrapping, RepeatWrapping) : null;
}

/** Holds the textures of one dressing at a time. */
export class Grains {
  readonly uniforms = {
    isDressed: { value: false },
    dayGrain: { value: null as Texture | null },
    nightGrain: { value: null as Texture | null },
  };
  private dressing = UNDRESSED;

  wear(dressing: Dressing): void {
    if (dressing === this.dressing) return;
    this.dispose();
    this.dressing = dressing;
    this.uniforms.isDressed.value = dressing !== UNDRESSED;
    this.uniforms.dayGrain.value = textureOf(dressing.light.grain);
    this.uniforms.nightGrain.value = textureOf(dressing.dark.grain);
  }

  dispose(): void {
    this.uniforms.dayGrain.value?.dispose();
    this.uniforms.nightGrain.value?.dispose();
  }
}
