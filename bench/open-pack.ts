// From navigation to a usable stage and list, for a large pack. docs/performance.md gives the method.
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium, type BrowserContext } from 'playwright-core';
import { siteAt } from '../e2e/support/folder';
import serveSite from '../e2e/support/site';
import { findChromium } from '../scripts/find-chromium.js';
import type { StoredDocument } from '../studio/editor/storage/database';
import { formatDocument } from '../studio/engine/document/format';
import { openSource } from '../studio/engine/document/source';
import { startServer } from '../studio/hosts/node/server/server';
import { median, row, target } from './measure';

const WITHIN_MS = 2000;
const DOCUMENTS = 1000;
const VISITS = 5;

const samplesIn = (folder: string): object[] =>
  readdirSync(folder)
    .filter((name) => name.endsWith('.json') && name !== 'pack.json')
    .map((name) => openSource(readFileSync(join(folder, name), 'utf8')).value as object);

const [levels, themes] = [samplesIn('levels'), samplesIn('recipes/themes')];

const documents = Array.from({ length: DOCUMENTS }, (_, place): StoredDocument => {
  const [kind, samples] = place % 10 === 9 ? (['theme', themes] as const) : (['level', levels] as const);
  const id = `${kind}-${place}`;
  const text = formatDocument({ ...samples[place % samples.length], id, name: `Number ${place}` });
  return { pack: 'first', key: id, version: id, path: `${id}.json`, kind, text, created: 1e12 + place };
});

const packText = formatDocument({
  kind: 'pack',
  version: 1,
  documents: documents.flatMap(({ kind, path }) => (kind === 'level' ? path : [])),
});

interface Visit {
  ms: number;
  /** CPU time, of the page's thread and of its whole process, which holds the workers. */
  threadMs: number;
  processMs: number;
}

/** By the page's own clock: its first level is in the list, and drawn on the stage. */
async function timeVisit(context: BrowserContext, url: string): Promise<Visit> {
  const page = await context.newPage();
  const session = await context.newCDPSession(page);
  await session.send('Performance.enable');
  await page.goto(url, { waitUntil: 'commit' });
  const usable = await page.waitForFunction(() => {
    const stage = document.querySelector<HTMLCanvasElement>('.stage-host canvas');
    const isListed = [...document.querySelectorAll('[role="row"]')].some(({ textContent }) =>
      textContent?.includes('Number 0'),
    );
    if (!isListed || !stage?.width || document.querySelector('h1')?.textContent !== 'Number 0') return false;
    const copy = new OffscreenCanvas(32, 18).getContext('2d', { willReadFrequently: true })!;
    copy.drawImage(stage, 0, 0, 32, 18);
    return (
      new Set(new Uint32Array(copy.getImageData(0, 0, 32, 18).data.buffer)).size > 8 && performance.now()
    );
  });
  const { metrics } = await session.send('Performance.getMetrics');
  const cpuMs = (wanted: string): number => 1000 * metrics.find(({ name }) => name === wanted)!.value;
  const ms = (await usable.jsonValue()) as number;
  await page.close();
  return { ms, threadMs: cpuMs('ThreadTime'), processMs: cpuMs('ProcessTime') };
}

async function measure(name: string, context: BrowserContext, url: string): Promise<void> {
  const visits: Visit[] = [];
  while (visits.length < VISITS) visits.push(await timeVisit(context, url));
  const all = (key: keyof Visit): number[] => visits.map((visit) => Math.round(visit[key]));
  const [times, cpuTimes] = [all('ms'), [median(all('threadMs')), median(all('processMs'))]];
  row(name, ...[times[0], median(times), Math.max(...times), ...cpuTimes].map(String));
  target(
    median(times) < WITHIN_MS,
    `${DOCUMENTS} documents open in ${median(times)} ms (under ${WITHIN_MS})`,
  );
  await context.close();
}

async function fillDatabase(context: BrowserContext, url: string): Promise<void> {
  const page = await context.newPage();
  await page.goto(url);
  await page.locator('h1').waitFor();
  await page.evaluate(
    ([records, text]) =>
      new Promise((resolve, reject) => {
        const request = indexedDB.open('playproof');
        request.onerror = () => reject(request.error);
        request.onsuccess = () => {
          const transaction = request.result.transaction(['packs', 'documents'], 'readwrite');
          transaction.objectStore('packs').put({ id: 'first', text, created: 0 });
          for (const record of records) transaction.objectStore('documents').put(record);
          localStorage.removeItem('playproof:1:preference:open');
          transaction.oncomplete = () => resolve(undefined);
          transaction.onabort = () => reject(transaction.error);
        };
      }),
    [documents, packText] as const,
  );
  await page.close();
}

async function benchOpenPack(): Promise<void> {
  const executablePath = findChromium();
  if (!executablePath)
    return console.log('Skipped: no Chromium was found. Put one on PATH, or set CHROME_PATH.');
  const [folder, profiles] = ['pack', 'profiles'].map((name) =>
    mkdtempSync(join(tmpdir(), `playproof-${name}-`)),
  );
  writeFileSync(join(folder, 'pack.json'), packText);
  for (const { path, text } of documents) writeFileSync(join(folder, path!), text);

  let site = '';
  const stopServing = await serveSite({ provide: (_name, { url }) => (site = url) });
  const server = await startServer({ folder, site: siteAt(site), ports: [0] });
  let context: BrowserContext | undefined;
  /** With a profile on disk, since a private one keeps its database in memory. */
  async function launch(name: string): Promise<BrowserContext> {
    const viewport = { width: 1440, height: 900 };
    context = await chromium.launchPersistentContext(join(profiles, name), { executablePath, viewport });
    context.setDefaultTimeout(120_000);
    return context;
  }
  try {
    row('from', 'first ms', 'median ms', 'longest ms', 'thread CPU', 'process CPU');
    const browser = await launch('browser');
    await fillDatabase(browser, site);
    await measure('IndexedDB', browser, site);
    await measure('a folder', await launch('folder'), server.url);
  } finally {
    await context?.close();
    await server.close();
    await stopServing?.();
    for (const each of [folder, profiles]) rmSync(each, { recursive: true });
  }
}

await benchOpenPack();
