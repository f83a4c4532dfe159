// `npm run bench [PART…]`. docs/performance.md gives the method.
import { cpus } from 'node:os';
import { benchBoards } from './boards';
import { benchLevels } from './levels';
import { benchPan } from './pan';
import { benchSlider } from './slider';
import { benchThemes } from './themes';

const PARTS: Record<string, () => unknown> = {
  levels: benchLevels,
  themes: benchThemes,
  slider: benchSlider,
  boards: benchBoards,
  pan: benchPan,
};

const asked = process.argv.slice(2);
const unknown = asked.find((name) => !Object.hasOwn(PARTS, name));
if (unknown) {
  console.error(`There is no benchmark named "${unknown}". Choose from ${Object.keys(PARTS).join(', ')}.`);
  process.exit(2);
}
console.log(`Node ${process.version}, ${cpus()[0]?.model ?? 'unknown CPU'}`);
for (const name of asked.length > 0 ? asked : Object.keys(PARTS)) {
  console.log(`\n== ${name}\n`);
  await PARTS[name]();
}
