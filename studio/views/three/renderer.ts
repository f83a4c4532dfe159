import { WebGLRenderer } from 'three';

const NO_WEBGL = 'The 3D view needs WebGL 2, which this browser lacks or has switched off.';
const SOFTWARE = /swiftshader|llvmpipe|softpipe|basic render|software/i;

function openContext(canvas: HTMLCanvasElement, antialias: boolean): WebGL2RenderingContext {
  const context = canvas.getContext('webgl2', { alpha: false, antialias });
  if (!context) throw new Error(NO_WEBGL);
  return context;
}

/** `isSoftware` says that there is no GPU. Antialiasing is then left off, as it costs several times the rest. */
export function openRenderer(): { renderer: WebGLRenderer; isSoftware: boolean } {
  let canvas = document.createElement('canvas');
  let context = openContext(canvas, true);
  const name = context.getExtension('WEBGL_debug_renderer_info')?.UNMASKED_RENDERER_WEBGL ?? context.RENDERER;
  const isSoftware = SOFTWARE.test(String(context.getParameter(name)));
  if (isSoftware) {
    context.getExtension('WEBGL_lose_context')?.loseContext();
    canvas = document.createElement('canvas');
    context = openContext(canvas, false);
  }
  return { renderer: new WebGLRenderer({ canvas, context }), isSoftware };
}

const MOST_PIXEL_RATIO = 2;
const MOST_SOFTWARE_PIXELS = { moving: 360_000, still: 2_000_000 };

/** With no GPU, a moving picture gets few pixels, and a still one gets extra in place of antialiasing. */
export function pixelRatioFor(cssPixels: number, isSoftware: boolean, isStill: boolean): number {
  const screen = Math.min(MOST_PIXEL_RATIO, devicePixelRatio);
  if (!isSoftware) return screen;
  const affordable = Math.sqrt(MOST_SOFTWARE_PIXELS[isStill ? 'still' : 'moving'] / cssPixels);
  return Math.min(affordable, isStill ? MOST_PIXEL_RATIO : screen);
}
