import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));

/** Runs a module that imports our source, which Vite's config cannot. Gives its default export, and the files read. */
export async function evaluate<Value>(contents: string): Promise<{ value: Value; sources: string[] }> {
  const { outputFiles, metafile } = await build({
    stdin: { contents, resolveDir: ROOT },
    absWorkingDir: ROOT,
    bundle: true,
    format: 'esm',
    write: false,
    metafile: true,
  });
  const source = Buffer.from(outputFiles[0].contents).toString('base64');
  return {
    value: (await import(`data:text/javascript;base64,${source}`)).default,
    sources: Object.keys(metafile.inputs).flatMap((path) => (path === '<stdin>' ? [] : resolve(ROOT, path))),
  };
}
