// Renders every built-in theme and skin with the real views, in Chromium. docs/themes.md shows the sheets.
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, extname, join } from 'node:path';
import { Command, InvalidArgumentError, Option } from 'commander';
import { build } from 'esbuild';
import { chromium } from 'playwright-core';
import type { RecipeDocument } from '../studio/engine/theme/protocol';
import type { Order, Sheet } from './contact-sheet-page';
import { findChromium } from './find-chromium.js';

const SHEETS: Sheet[] = ['2d', '3d', 'skins'];
const FORMATS: Record<string, string> = { '.jpg': 'image/jpeg', '.jpeg': 'image/jpeg', '.png': 'image/png' };
const FONT = 'node_modules/@fontsource/inter/files/inter-latin-500-normal.woff2';

function parseSize(text: string): number {
  const size = Number(text);
  if (Number.isInteger(size) && size >= 100 && size <= 1600) return size;
  throw new InvalidArgumentError('Give a whole number from 100 to 1600.');
}

const program = new Command('npm run contact-sheet --')
  .argument('[ids...]', 'themes or skins; all of them if left out')
  .addOption(new Option('--sheet <name>', 'only this sheet').choices(SHEETS))
  .option('--size <px>', 'the width of each picture', parseSize, 320)
  .option('--night', 'the night forms', false)
  .option(
    '--out <file>',
    'a .jpg or .png; {sheet} stands for the name of the sheet',
    'docs/images/contact-{sheet}.jpg',
  )
  .parse();
const options = program.opts<{ sheet?: Sheet; size: number; night: boolean; out: string }>();

const library = ['recipes/themes', 'recipes/skins'].flatMap((folder) =>
  readdirSync(folder)
    .filter((name) => name.endsWith('.json'))
    .map((name) => JSON.parse(readFileSync(join(folder, name), 'utf8')) as RecipeDocument),
);
const kindOn = (sheet: Sheet): string => (sheet === 'skins' ? 'skin' : 'theme');
const sheets = (options.sheet ? [options.sheet] : SHEETS)
  .map((sheet) => ({
    sheet,
    documents: library.filter(
      ({ kind, id }) => kind === kindOn(sheet) && (program.args.length === 0 || program.args.includes(id)),
    ),
  }))
  .filter(({ documents }) => documents.length > 0);

const unknown = program.args.find(
  (id) => !sheets.some(({ documents }) => documents.some((each) => each.id === id)),
);
if (unknown)
  program.error(
    `error: recipes/ has no ${options.sheet ? kindOn(options.sheet) : 'theme or skin'} "${unknown}".`,
  );
const format = FORMATS[extname(options.out).toLowerCase()];
if (!format) program.error('error: --out must end in .jpg or .png.');
if (sheets.length > 1 && !options.out.includes('{sheet}'))
  program.error('error: there are several sheets. Put {sheet} in --out, or choose one with --sheet.');
const executablePath = findChromium();
if (!executablePath) program.error('error: Chromium was not found. Put it on PATH, or set CHROME_PATH.');

// One script that paints and draws, so that the page needs no server.
const bundle = await build({
  entryPoints: ['scripts/contact-sheet-page.ts'],
  bundle: true,
  write: false,
  globalName: 'contactSheet',
  loader: { '.woff': 'dataurl' },
});
const browser = await chromium.launch({ executablePath });
try {
  const page = await browser.newPage();
  const errors: string[] = [];
  page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
  await page.addScriptTag({ content: bundle.outputFiles[0].text });
  for (const { sheet, documents } of sheets) {
    const order: Order = {
      sheet,
      documents,
      library,
      format,
      size: options.size,
      night: options.night,
      font: readFileSync(FONT, 'base64'),
    };
    const url = await page.evaluate<string>(`contactSheet.renderSheet(${JSON.stringify(order)})`);
    if (errors.length > 0) throw new Error(`The ${sheet} sheet could not be drawn.\n${errors.join('\n')}`);
    const file = options.out.replace('{sheet}', sheet);
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, url.split(',')[1], 'base64');
    console.log(file);
  }
} finally {
  await browser.close();
}
