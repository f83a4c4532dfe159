// From one file of TypeScript or JavaScript to a module. Nothing is run, and every line stays where it was.
import { originalPositionFor, TraceMap, type EncodedSourceMap } from '@jridgewell/trace-mapping';
import { transform, type Options } from 'sucrase';
import { PluginError } from '../../../engine/plugin/fault';
import type { PluginModule } from '../../../engine/plugin/module';
import { messageOf } from '../../../engine/wording';
import { sourceColumns } from './locate';

function codeOf(file: string, source: string, options: Options): string {
  try {
    return transform(source, options).code;
  } catch (failure) {
    const { loc } = failure as { loc?: { line: number; column: number } };
    const cause = messageOf(failure).replace(/\.? \(\d+:\d+\)$/, '');
    throw new PluginError({
      code: 'plugin/invalid',
      plugin: file,
      deed: `does not compile: ${cause.slice(0, 300)}`,
      at: loc && { file, line: loc.line, column: loc.column },
    });
  }
}

export function compile(file: string, text: string): PluginModule {
  // Inside a function, a first line for the shell is an error.
  const source = text.replace(/^#!/, '//');
  const options: Options = {
    // An address may end in anything, and TypeScript reads nearly all JavaScript.
    transforms: /\.[cm]?js$/i.test(file) ? ['imports'] : ['typescript', 'imports'],
    disableESTransforms: true,
  };
  const module = { file, code: codeOf(file, source, options) };
  let map: TraceMap | undefined;
  sourceColumns.set(module, (line, column) => {
    const mapped = { ...options, filePath: file, sourceMapOptions: { compiledFilename: file } };
    map ??= new TraceMap(transform(source, mapped).sourceMap as EncodedSourceMap);
    return (originalPositionFor(map, { line, column: column - 1 }).column ?? 0) + 1;
  });
  return module;
}
