// Packs the package, installs it in an empty folder, and takes each template through a newcomer's first commands.
// It packs what "npm run build" left in dist.
import { execFile } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';

const root = fileURLToPath(new URL('..', import.meta.url));
const folder = mkdtempSync(join(tmpdir(), 'playproof-packed-'));

process.env.PLAYPROOF_CACHE = 'off';

async function run(command, args, cwd = folder) {
  try {
    return (await promisify(execFile)(command, args, { cwd })).stdout;
  } catch ({ message, stdout }) {
    throw new Error(`${message}\n${stdout}`);
  }
}

const playproof = (...args) => run(join(folder, 'node_modules/.bin/playproof'), args);
const typeCheck = (plugin) =>
  run(process.execPath, [join(root, 'node_modules/typescript/bin/tsc'), '-p', plugin]);

async function tryTemplate(template) {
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

try {
  const packed = await run('npm', ['pack', '--ignore-scripts', '--json', '--pack-destination', folder], root);
  const [{ filename }] = JSON.parse(packed);
  writeFileSync(join(folder, 'package.json'), '{ "private": true }\n');
  await run('npm', ['install', '--prefer-offline', '--no-audit', '--no-fund', `./${filename}`]);
  const outcomes = await Promise.allSettled(['layer', 'mechanic', 'ruleset'].map(tryTemplate));
  const failures = outcomes.filter(({ status }) => status === 'rejected');
  for (const { reason } of failures) console.error(reason.message);
  if (failures.length > 0) process.exitCode = 1;
} finally {
  rmSync(folder, { recursive: true, force: true });
}
