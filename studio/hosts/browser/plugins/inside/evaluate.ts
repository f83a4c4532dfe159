// Makes a function of a module's code. The sandbox has no eval, but it runs scripts from its own blobs.
import type { RunnableModule } from '../../../../engine/plugin/admit';
import { PluginError } from '../../../../engine/plugin/fault';
import type { PluginFactory, PluginModule } from '../../../../engine/plugin/module';
import { shown } from '../../../../engine/plugin/rules';
import { scriptName } from '../messages';

declare function importScripts(url: string): void;

const invalid = (file: string, deed: string, stack?: string): PluginError =>
  new PluginError({ code: 'plugin/invalid', plugin: file, deed, stack });

/** A syntax error has no place in its stack. Only the event that reports it has one. */
function placeOf(failure: unknown, index: number): string {
  let place = '';
  const note = (event: ErrorEvent): void => {
    place = `at ${scriptName(index)}:${event.lineno}:${event.colno}`;
    event.preventDefault();
    event.stopImmediatePropagation();
  };
  self.addEventListener('error', note, { capture: true, once: true });
  reportError(failure);
  return place;
}

function evaluate({ file, code }: PluginModule, index: number): PluginFactory {
  const script = `self.playproofFactory = function (require, exports, module) {\n${code}\n};\n//# sourceURL=${scriptName(index)}`;
  const url = URL.createObjectURL(new Blob([script], { type: 'text/javascript' }));
  try {
    importScripts(url);
    return (self as unknown as { playproofFactory: PluginFactory }).playproofFactory;
  } catch (failure) {
    const cause = (failure as Error).message.replace(/^Failed to execute .*?: /, '').slice(0, 300);
    throw invalid(file, `does not compile: ${cause}`, placeOf(failure, index));
  } finally {
    URL.revokeObjectURL(url);
  }
}

export const runnable = (module: PluginModule, index: number): RunnableModule => ({
  file: module.file,
  factory(require, ...rest) {
    const requireApi = (name: string): unknown => {
      if (name === 'playproof/plugin') return require(name);
      const deed = `imports ${shown(name)}, and here it can import only "playproof/plugin": bundle it into one file first`;
      throw invalid(module.file, deed, new Error().stack);
    };
    evaluate(module, index)(requireApi, ...rest);
  },
});
