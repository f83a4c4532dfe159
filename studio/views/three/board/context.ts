const SOFTWARE = /swiftshader|llvmpipe|softpipe|basic render|software/i;

const open = (antialias: boolean): WebGL2RenderingContext | null =>
  document.createElement('canvas').getContext('webgl2', { alpha: true, antialias });

export const release = (gl: WebGL2RenderingContext): void =>
  gl.getExtension('WEBGL_lose_context')?.loseContext();

/** With a transparent background. `isSoftware` says that there is no GPU, and so no antialiasing. */
export function openClearContext(): { gl: WebGL2RenderingContext; isSoftware: boolean } | undefined {
  const smooth = open(true);
  if (!smooth) return undefined;
  const info = smooth.getExtension('WEBGL_debug_renderer_info');
  if (!SOFTWARE.test(String(smooth.getParameter(info?.UNMASKED_RENDERER_WEBGL ?? smooth.RENDERER))))
    return { gl: smooth, isSoftware: false };
  release(smooth);
  const plain = open(false);
  return plain ? { gl: plain, isSoftware: true } : undefined;
}
