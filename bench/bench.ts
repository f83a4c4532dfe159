// `npm run bench [PART…]`. docs/performance.md gives the method.
import { spawnSync } from 'node:child_process';
import { cpus } from 'node:os';

const PARTS = [
  'levels',
  'edits',
  'audits',
  'mutations',
  'pool',
  'themes',
  'slider',
  'drag',
  'boards',
  'pan',
  'start',
  'open-pack',
  'reload',
  'sandbox',
];

const asked = process.argv.slice(2);
const unknown = asked.find((name) => !PARTS.includes(name));
if (unknown) {
  console.error(`There is no benchmark named "${unknown}". Choose from ${PARTS.join(', ')}.`);
  process.exit(2);
}
console.log(`Node ${process.version}, ${cpus()[0]?.model ?? 'unknown CPU'}`);
for (const name of asked.length > 0 ? asked : PARTS) {
  console.log(`\n== ${name}\n`);
  // Each in a process of its own, or it would pay for collecting what the others had loaded.
  const { status } = spawnSync(process.execPath, ['scripts/run.js', `bench/${name}.ts`], {
    stdio: 'inherit',
  });
  if (status !== 0) process.exitCode = 1;
}
