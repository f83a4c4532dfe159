// Takes a plugin's template through a newcomer's first commands.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { folder, playproof, typeCheck } from './project.js';

export async function tryTemplate(template) {
  const plugin = `new-${template}`;
  await playproof('plugin', 'new', plugin, '--template', template);
  const { checks, samples } = JSON.parse(await playproof('plugin', 'test', plugin, '--json'));
  const { results } = JSON.parse(await playproof('check', plugin, '--plugin', plugin, '--strict', '--json'));
  if (samples.length !== 1 || results.length !== 1)
    throw new Error(`The sample of ${plugin} was passed over.`);

  // Types that had quietly become `any` would let this through, and tsc would then say so.
  const misuse =
    "import { definePlugin } from 'playproof/plugin';\n// @ts-expect-error\ndefinePlugin({ name: 1, apiVersion: 1 });\n";
  writeFileSync(join(folder, plugin, 'misuse.ts'), misuse);
  await typeCheck(plugin);
  const { paths } = JSON.parse(readFileSync(join(folder, plugin, 'tsconfig.json'), 'utf8')).compilerOptions;
  if (!paths['playproof/plugin'][0].startsWith('../node_modules/playproof/dist/types/'))
    throw new Error(`${plugin} does not take its types from the package.`);
  console.log(
    `${template}: ${checks.length} checks passed, its sample is ${results[0].verdict}, and its types hold`,
  );
}
