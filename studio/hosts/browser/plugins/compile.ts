// From one file of TypeScript or JavaScript to a module. Nothing is run, and every line stays where it was.
import { transform } from 'sucrase';
import { PluginError } from '../../../engine/plugin/fault';
import type { PluginModule } from '../../../engine/plugin/module';
import { messageOf } from '../../../engine/wording';

export function compile(file: string, text: string): PluginModule {
  try {
    const { code } = transform(text, {
      // An address may end in anything, and TypeScript reads nearly all JavaScript.
      transforms: /\.[cm]?js$/i.test(file) ? ['imports'] : ['typescript', 'imports'],
      disableESTransforms: true,
    });
    return { file, code };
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
