import { createHash } from 'node:crypto';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { strFromU8, unzipSync } from 'fflate';
import { expect, onTestFinished, test } from 'vitest';
import { decodeLink, encodeLink } from '../studio/engine/document/link';
import { site, useBrowser } from './support/browser';

const newPage = useBrowser();
const poll = (read) => expect.poll(read, { timeout: 60_000 });
const button = (page, name) => page.getByRole('button', { name, exact: true });
const says = (page, words) => poll(() => page.getByRole('main').innerText()).toMatch(words);
const example = (path) => readFileSync(`plugins/examples/${path}`, 'utf8');

const PORTAL = example('portal/portal.ts');
const INLAY = JSON.parse(example('truchet/inlay.json'));
const LAST_FROG = JSON.parse(example('leapfrog/last-frog.json'));

/** With both portals, holding right wins it. With one, nothing does. */
const chasm = (farSide = { 'portal/gate': true }) => ({
  kind: 'level',
  version: 1,
  id: 'chasm',
  reference: { w: 1000, h: 400 },
  floor: 'deadly',
  start: { x: 40, up: 70, w: 100 },
  steps: [
    { rise: 0, gap: 0, w: 100, 'portal/gate': true },
    { rise: 0, gap: 450, w: 100, ...farSide },
    { rise: 0, gap: 0, w: 100 },
  ],
});
const { steps: CHASM_STEPS, ...PLAIN } = chasm();
const TILED = { ...PLAIN, theme: 'inlay', steps: CHASM_STEPS.slice(2) };

/** A host of plugins. Each file is a text, or a function that answers. */
async function startHost(files) {
  const requests = [];
  const server = createServer((request, response) => {
    requests.push(request);
    const file = files[request.url.slice(1)];
    response.setHeader('Access-Control-Allow-Origin', '*');
    if (typeof file === 'function') file(response);
    else response.writeHead(file ? 200 : 404).end(file);
  });
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  onTestFinished(() => void server.close().closeAllConnections());
  const host = `127.0.0.1:${server.address().port}`;
  const addressOf = (name, file, text = files[file]) => ({
    name,
    url: `http://${host}/${file}`,
    hash: createHash('sha256').update(text).digest('hex'),
  });
  return { host, requests, addressOf };
}

async function visit(url, options) {
  const page = await newPage(options);
  page.setDefaultTimeout(60_000);
  await page.goto(url);
  return page;
}

async function addPlugin(studio, name, text) {
  const [chooser] = await Promise.all([
    studio.waitForEvent('filechooser'),
    button(studio, 'Open a file…').click(),
  ]);
  await chooser.setFiles({ name, mimeType: 'text/plain', buffer: Buffer.from(text) });
}

async function download(page, action) {
  const [file] = await Promise.all([page.waitForEvent('download'), button(page, action).click()]);
  const folder = mkdtempSync(join(tmpdir(), 'playproof-share-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const path = join(folder, file.suggestedFilename());
  await file.saveAs(path);
  return { name: file.suggestedFilename(), bytes: readFileSync(path), url: pathToFileURL(path).href };
}

const verdictIs = (studio, name) =>
  studio.getByRole('row', { selected: true }).getByRole('img', { name }).waitFor();

async function holdRightUntil(page, ending) {
  await page.locator('.pp-frame canvas').first().waitFor();
  await page.keyboard.down('ArrowRight');
  await ending.waitFor();
  await page.keyboard.up('ArrowRight');
}

const win = (page) => holdRightUntil(page, page.getByRole('heading', { name: 'Level complete' }));

async function leap(page) {
  await page.getByPlaceholder('Type a move').fill('c4-e4');
  await page.keyboard.press('Enter');
  await says(page, /5 frogs left/);
}

test('a level made with the portal plugin is accepted, and a friend plays it from a file and from a link', async () => {
  const source = `${PORTAL}\nexport const note = '</script><script>document.title = "out"</script><!-- $&';\n`;
  const files = { 'portal.ts': source };
  const { host, requests, addressOf } = await startHost(files);
  const address = addressOf('portal', 'portal.ts');

  const studio = await visit(encodeLink(chasm({}), site.url, 'edit'));
  await addPlugin(studio, 'portal.ts', source);
  await verdictIs(studio, 'Rejected');
  await studio.getByRole('listbox', { name: 'Steps' }).getByRole('option', { name: 'Step 2' }).click();
  await button(studio, 'Add a mechanic').click();
  await studio.getByRole('menuitem', { name: 'Portal' }).click();
  await verdictIs(studio, 'Accepted');
  await button(studio, 'Play').click();
  await holdRightUntil(studio, studio.locator('.pp-surface[data-outcome=won]'));
  await studio.keyboard.press('Escape');

  await button(studio, 'Share').click();
  await studio.getByText('“portal”, which has no address').waitFor();
  const file = await download(studio, 'Download playable file');
  await button(studio, 'Give it an address').click();
  await studio.getByRole('textbox', { name: 'Published at' }).fill(address.url);
  await studio.keyboard.press('Enter');
  await studio.getByText(`fetch the plugin “portal” from ${host}`).waitFor();
  const link = await studio.getByRole('textbox', { name: 'Link to play' }).inputValue();
  expect(decodeLink(link)).toMatchObject({ value: chasm(), addresses: [address] });
  await studio.close();

  const offline = await visit(file.url, { offline: true });
  await win(offline);
  expect(await offline.title()).toBe('chasm · Playproof');
  // The languages, the level and the player.
  expect(await offline.locator('script').count()).toBe(3);
  expect(await offline.locator('iframe').first().getAttribute('sandbox')).toBe('allow-scripts');
  await offline.close();

  requests.length = 0;
  const friend = await visit(link);
  await friend.context().addCookies([{ name: 'session', value: 'private', url: address.url }]);
  await says(friend, new RegExp(`needs a plugin[^]*portal\\s+from ${host}[^]*sandbox`));
  await button(friend, 'Not now').click();
  await says(friend, /Nothing was fetched/);
  expect(requests).toEqual([]);
  await button(friend, 'Ask me again').click();
  await button(friend, 'Fetch and play').click();
  await win(friend);
  expect(requests.map(({ headers }) => [headers.cookie, headers.referer])).toEqual([[undefined, undefined]]);
  const remix = await friend.getByRole('link', { name: 'Remix' }).getAttribute('href');
  expect(decodeLink(remix).addresses).toEqual([address]);

  // The yes is remembered, and is no yes to another file at that address.
  files['portal.ts'] = source.replace('Step into', 'Walk into');
  await friend.reload();
  await says(friend, /has changed[^]*None of it was run/);
  expect(await friend.locator('iframe').count()).toBe(0);
  await friend.goto(encodeLink(chasm(), site.url, 'play', [], [addressOf('portal', 'portal.ts')]));
  await button(friend, 'Fetch and play').waitFor();
  expect(requests).toHaveLength(2);
});

test('the player says why it cannot have a plugin, or had to stop one', async () => {
  const { requests, addressOf } = await startHost({
    'closed.ts': (response) => (response.removeHeader('Access-Control-Allow-Origin'), response.end(PORTAL)),
    'moved.ts': (response) => response.writeHead(302, { Location: '/elsewhere.ts' }).end(),
    'huge.ts': ' '.repeat(5 * 1024 * 1024 + 1),
    'other.ts': example('csv/csv.ts'),
    'broken.ts': 'export default (',
    'throws.ts': PORTAL.replace('game.teleport(', 'if (twin) throw new Error("<b>jammed</b>");\n$&'),
  });
  const linkTo = (...addresses) => encodeLink(chasm(), site.url, 'play', [], addresses);
  const page = await visit(linkTo());
  await says(page, /“portal”, and the link does not say where[^]*playable file/);
  for (const [address, words] of [
    [addressOf('portal', 'closed.ts', PORTAL), /CORS/],
    [addressOf('portal', 'gone.ts', PORTAL), /error 404/],
    [addressOf('portal', 'moved.ts', PORTAL), /redirects are not followed/],
    [addressOf('portal', 'huge.ts'), /limit of 5 MB/],
    [addressOf('portal', 'other.ts'), /asks for “portal”, but .* is “csv”/],
    [addressOf('portal', 'broken.ts'), /does not compile/],
  ]) {
    await page.goto(linkTo(address));
    await button(page, 'Fetch and play').click();
    await says(page, words);
  }
  expect(requests.map(({ url }) => url)).not.toContain('/elsewhere.ts');

  await page.goto(linkTo(addressOf('portal', 'throws.ts')));
  await button(page, 'Fetch and play').click();
  await holdRightUntil(page, button(page, 'Start again'));
  await says(page, /"portal" threw.*<b>jammed<\/b>.*portal\.ts:\d+[^]*\/steps\/0/);
  await button(page, 'Start again').click();
  await page.getByText('Move to start').waitFor();
});

test("a theme's plugin dresses a level, which can also be played without it", async () => {
  const { addressOf } = await startHost({ 'truchet.ts': example('truchet/truchet.ts') });
  const link = encodeLink(TILED, site.url, 'play', [INLAY], [addressOf('truchet', 'truchet.ts')]);
  const page = await visit(link, { viewport: { width: 640, height: 480 } });
  const backdrop = () =>
    page
      .locator('.pp-frame canvas')
      .first()
      .evaluate((canvas) => canvas.getContext('2d').getImageData(9, 9, 1, 1).data.join());
  await button(page, 'Not now').click();
  await button(page, 'Play without its theme').click();
  await page.getByText('Move to start').waitFor();
  await poll(backdrop).toMatch(/,255$/);
  const undressed = await backdrop();
  await page.reload();
  await button(page, 'Fetch and play').click();
  await poll(async () => [undressed, '0,0,0,0'].includes(await backdrop())).toBe(false);
});

test("the studio fetches a link's plugins when told to, and shares a board with its ruleset", async () => {
  const { host, requests, addressOf } = await startHost({
    'leapfrog.ts': example('leapfrog/leapfrog.ts'),
    'truchet.ts': example('truchet/truchet.ts'),
  });
  const addresses = [addressOf('leapfrog', 'leapfrog.ts'), addressOf('truchet', 'truchet.ts')];
  const board = { ...LAST_FROG, theme: 'inlay' };
  const studio = await visit(encodeLink(board, site.url, 'edit', [INLAY], addresses));
  await studio.getByRole('dialog', { name: 'This link needs 2 plugins' }).getByText(host).first().waitFor();
  expect(requests).toEqual([]);
  await button(studio, 'Fetch and add').click();
  await verdictIs(studio, 'Accepted');
  await button(studio, 'Share').click();
  const link = await studio.getByRole('textbox', { name: 'Link to play' }).inputValue();
  expect(decodeLink(link)).toEqual({ value: board, library: [INLAY], addresses });
  const file = await download(studio, 'Download playable file');
  await studio.close();

  await leap(await visit(file.url, { offline: true }));
});

test("a board's link plays with its ruleset's plugin", async () => {
  const { addressOf } = await startHost({ 'leapfrog.ts': example('leapfrog/leapfrog.ts') });
  const friend = await visit(
    encodeLink(LAST_FROG, site.url, 'play', [], [addressOf('leapfrog', 'leapfrog.ts')]),
  );
  await button(friend, 'Fetch and play').click();
  await leap(friend);
});

test("Share lists a plugin's exporters for the document's kind", async () => {
  const studio = await visit(encodeLink({ ...PLAIN, steps: [] }, site.url, 'edit'));
  await addPlugin(
    studio,
    'out.js',
    `import { definePlugin } from 'playproof/plugin';
    const exporter = (name, kind, ...names) => ({
      name, kind, title: name, description: 'Writes the id.',
      write: ({ stem }) => names.map((name) => ({ name, contents: stem })),
    });
    export default definePlugin({ name: 'out', apiVersion: 1, exporters: [
      exporter('one', 'level', 'maps/a.txt'),
      exporter('two', 'level', 'a.txt', 'maps/b.txt'),
      exporter('astray', 'level', '../a.txt'),
      exporter('paint', 'theme', 'a.txt'),
    ] });`,
  );
  await button(studio, 'Share').click();
  await studio.getByRole('tab', { name: 'Export' }).click();
  await button(studio, 'Export…').click();
  const format = (name) => studio.getByRole('radiogroup').getByText(name, { exact: true });
  await format('one').click();
  const one = await download(studio, 'Download');
  expect([one.name, String(one.bytes)]).toEqual(['a.txt', 'chasm']);
  await format('two').click();
  const two = await download(studio, 'Download');
  const zipped = Object.entries(unzipSync(two.bytes)).map(([name, bytes]) => `${name} ${strFromU8(bytes)}`);
  expect([two.name, ...zipped]).toEqual(['chasm-two.zip', 'a.txt chasm', 'maps/b.txt chasm']);
  await format('astray').click();
  await studio
    .getByRole('alert')
    .getByText(/The plugin "out".*a plain name/)
    .waitFor();
  expect(await format('paint').count()).toBe(0);
});
