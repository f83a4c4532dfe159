import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { servePage } from '../scripts/serve-page';
import { site, useBrowser } from './support/browser';

// A small heap, so that a plugin exhausts it at once and the machine is spared.
const newPage = useBrowser({
  // The headless shell has to be asked to give a sandboxed frame its own process, as the full browser does.
  args: ['--js-flags=--max-old-space-size=192', '--site-per-process'],
});

let hosts;
beforeAll(async () => {
  hosts = await servePage('e2e/support/hosts.ts');
});
afterAll(() => hosts.close());

const example = (path) => readFileSync(`plugins/examples/${path}`, 'utf8');

/** A plugin whose one mechanic is `NAME/pad`. `fields` is its line 4, and `prelude` its line 2. */
const mechanic = (
  name,
  fields,
  prelude = '',
) => `import { definePlugin, defineMechanic } from 'playproof/plugin';
${prelude}
const pad = defineMechanic({ name: 'pad', title: 'Pad', description: 'A pad.', params: { type: 'object', properties: {} }, on: ['solid'], hint: 'A pad.',
${fields}
});
export default definePlugin({ name: '${name}', apiVersion: 1, mechanics: [pad] });`;

/** A plugin whose one layer type is `NAME/dots`. */
const layer = (name, draw) => `export default { name: '${name}', apiVersion: 1, layers: [
{ name: 'dots', title: 'Dots', description: 'Dots.', params: {}, draw: ${draw} }] };`;

/** The page has `levelWith(...plugins)`, `themeWith(type)`, `use({ name: source })` and `outcome(promise, document)`. */
async function openHosts() {
  const page = await newPage();
  await page.goto(hosts.url);
  await page.evaluate(() => {
    Object.assign(window, exported);
    window.levelWith = (...names) => ({
      kind: 'level',
      version: 1,
      id: 'trial',
      name: 'Trial',
      reference: { w: 800, h: 500 },
      floor: 'deadly',
      start: { x: 40, up: 60, w: 120 },
      steps: [
        { rise: 20, gap: 60, w: 120 },
        { rise: 20, gap: 60, w: 120, ...Object.fromEntries(names.map((name) => [`${name}/pad`, true])) },
        { rise: 20, gap: 60, w: 120 },
      ],
    });
    window.themeWith = (type) => ({
      kind: 'theme',
      version: 1,
      id: type.replace('/', '-'),
      name: 'Trial',
      layers: [{ type }],
    });
    window.use = async (sources) =>
      setActivePlugins(
        await Promise.all(Object.entries(sources).map(([name, text]) => loadPlugin(`${name}.ts`, text))),
      );
    window.outcome = (call, document) =>
      call.then(
        (value) => value?.verdict ?? value,
        ({ fault, message }) => (fault ? { ...faultFinding(fault, document), at: fault.at } : message),
      );
  });
  return page;
}

describe('a plugin that misbehaves', () => {
  test('is refused as it loads, with its line', async () => {
    const page = await openHosts();
    const sources = [
      'const a: number = 1;\nconst b = ;',
      'let a = 1;\n\nlet a = 2;',
      "\nimport { chunk } from 'lodash';\nchunk([]);",
      "\nconst a: Array<number> = []; throw new Error('Not today');",
      "export default { name: 'later', apiVersion: 2 };",
    ];
    const refusals = await page.evaluate(async (texts) => {
      const all = [];
      for (const text of texts) all.push(await outcome(loadPlugin('bad.ts', text)));
      return all;
    }, sources);
    expect(refusals).toMatchObject([
      { code: 'plugin/invalid', at: { file: 'bad.ts', line: 2, column: 11 } },
      { cause: expect.stringContaining("'a' has already been declared (bad.ts:3)") },
      { cause: expect.stringMatching(/imports "lodash".*only "playproof\/plugin".*\(bad.ts:2\)/) },
      { cause: expect.stringContaining('Not today'), at: { line: 2, column: 36 } },
      { code: 'plugin/api-version', cause: expect.stringContaining('"later" needs API version 2') },
    ]);

    const twice = await page.evaluate(
      async (text) => {
        const { module } = await loadPlugin('one.ts', text);
        return outcome(startSandbox([module, { ...module, file: 'two.ts' }]).level.prove(levelWith('same')));
      },
      mechanic('same', ''),
    );
    expect(twice).toMatchObject({
      code: 'plugin/name-taken',
      cause: 'The plugin "same" in two.ts takes a name that one.ts already uses.',
    });
  });

  test('is named at its block when it throws or gives NaN, and the same runtime goes on', async () => {
    const page = await openHosts();
    const seen = await page.evaluate(
      async (sources) => {
        await use(sources);
        const runtime = startRuntime();
        const all = [];
        for (const level of [levelWith('throws'), levelWith('nan'), levelWith('fine'), levelWith()])
          all.push(await outcome(runtime.prove(level), level));
        return all;
      },
      {
        throws: mechanic('throws', "hooks: { land(game: unknown) { throw new Error('Ouch'); } },"),
        nan: mechanic('nan', 'hooks: { land(game) { game.vx = NaN; } },'),
        fine: mechanic('fine', 'hooks: { land() {} },'),
      },
    );
    expect(seen).toMatchObject([
      {
        code: 'plugin/threw',
        pointer: '/steps/1/throws~1pad',
        at: { file: 'throws.ts', line: 4, column: 38 },
      },
      { code: 'plugin/bad-result', pointer: '/steps/1/nan~1pad', cause: expect.stringMatching(/"nan".*NaN/) },
      'accepted',
      'accepted',
    ]);
  });

  test('is named for a million shapes, and a theme beside it is judged without it', async () => {
    const page = await openHosts();
    const seen = await page.evaluate(
      async (source) => {
        await use({ swarm: source });
        const painter = startThemeRuntime();
        const [bad, good] = [themeWith('swarm/dots'), themeWith('noise')];
        const library = [bad, good];
        const { theme } = resolveTheme(bad, createLibrary(library), await painter.layerTypes());
        const frames = () => document.querySelectorAll('iframe').length;
        const findings = await painter.judge({ document: good, library, neighbours: [{ document: bad }] });
        const framesForGood = frames();
        return [
          findings.filter(({ severity }) => severity === 'error'),
          framesForGood,
          await outcome(painter.paint(theme, 64, ['picture']), bad),
        ];
      },
      layer('swarm', "() => Array(1e6).fill({ type: 'disc', x: 1, y: 1, r: 1, color: [0, 0, 0, 1] })"),
    );
    expect(seen).toMatchObject([
      [],
      0,
      {
        code: 'plugin/bad-result',
        pointer: '/layers/0/type',
        cause: expect.stringMatching(/"swarm".*1,000,000/),
      },
    ]);
  });

  test('is stopped in an endless loop, while slow and honest work is not', async () => {
    const page = await openHosts();
    const seen = await page.evaluate(
      async (sources) => {
        await use(sources);
        const [player, prover, patient] = [startRuntime(), startRuntime(), startRuntime()];
        const looping = levelWith('fine', 'loops');
        const { witness } = await prover.prove(levelWith());
        await player.open(looping);
        const slow = patient.route(levelWith('slow'), witness).then(({ ticks }) => ticks > 0);
        const stuck = outcome(player.act({ type: 'watch', witness, tick: 10_000 }), looping);
        const queued = player.outline({ ...looping, id: 'other' }).then(({ steps }) => steps.length);
        const meanwhile = await Promise.race([outcome(prover.prove(levelWith('fine'))), stuck]);
        const all = { meanwhile, stuck: await stuck, queued: await queued, slow: await slow };
        const { scene, current } = await player.act({ type: 'advance', ticks: 5, keys: 0 });
        return { ...all, afresh: [scene.blocks.length > 0, current.tick] };
      },
      {
        loops: mechanic('loops', 'hooks: { land() { for (;;); } },'),
        fine: mechanic('fine', 'hooks: { begin() {} },'),
        // One call that takes longer than the limit, and never lets a message in.
        slow: mechanic(
          'slow',
          'hooks: { begin() { for (const end = Date.now() + 100; turns < 50 && Date.now() < end; ); turns++; } },',
          'let turns = 0;',
        ),
      },
    );
    expect(seen).toMatchObject({
      meanwhile: 'accepted',
      stuck: {
        code: 'plugin/timeout',
        pointer: '/steps/1/loops~1pad',
        cause: 'The plugin "loops" was stopped after 3 seconds with no progress.',
      },
      queued: 3,
      slow: true,
      afresh: [true, 5],
    });
  });

  test('is named when it exhausts memory, and not the plugin that died with it', async () => {
    const page = await openHosts();
    // Playwright takes a frame's crash for its page's, and would refuse to evaluate anything more.
    const seen = new Promise((resolve) => page.on('console', (line) => resolve(JSON.parse(line.text()))));
    await page.evaluate(
      async (sources) => {
        await use(sources);
        const [one, other] = [startRuntime(), startRuntime()];
        const [greedy, busy] = [levelWith('greedy'), levelWith('busy')];
        await Promise.all([one.outline(greedy), other.outline(busy)]);
        setTimeout(async () => {
          const both = await Promise.all([outcome(one.prove(greedy), greedy), outcome(other.prove(busy))]);
          console.log(JSON.stringify([...both, await outcome(one.prove(levelWith()))]));
        }, 100);
      },
      {
        greedy: mechanic(
          'greedy',
          'hooks: { land() { for (const all = []; ; ) all.push(Array(1e6).fill(0.5)); } },',
        ),
        busy: mechanic(
          'busy',
          'hooks: { begin() { for (const end = Date.now() + 100; turns < 15 && Date.now() < end; ); turns++; } },',
          'let turns = 0;',
        ),
      },
    );
    expect(await seen).toMatchObject([
      {
        code: 'plugin/out-of-memory',
        pointer: '/steps/1/greedy~1pad',
        cause: expect.stringContaining('"greedy"'),
      },
      'accepted',
      'accepted',
    ]);
  });

  test('gets nothing past the page by tampering with the engine or its port', async () => {
    const page = await openHosts();
    const onAnswer = (change) =>
      `Object.defineProperty(Object.prototype, 'then', { get() { if (this.scene && this.current) { ${change} } } });`;
    const withPort = (deed) =>
      `Object.defineProperty(MessageEvent.prototype, 'data', { get() { const port = this.target; ${deed}; } });`;
    const preludes = [
      onAnswer('this.current.player.x = NaN;'),
      onAnswer(
        "this.scene.blocks[0].looks = [{ shapes: [{ type: 'disc', x: 0, y: 0, r: 1, fill: 'url(x)' }] }];",
      ),
      onAnswer('this.events = Array(4000).fill(Array(4000).fill(0));'),
      onAnswer('this.events = [this];'),
      withPort("port.postMessage('hello')"),
      withPort('port.postMessage({ id: 999, value: null })'),
      withPort("for (let sent = 0; sent < 1e6; sent++) port.postMessage({ type: 'beat', work: 'rules' })"),
    ];
    const causes = await page.evaluate(
      async (sources) => {
        const all = [];
        for (const text of sources) {
          const { level, dispose } = startSandbox([(await loadPlugin('sly.ts', text)).module]);
          await level.mechanics();
          const { code, cause } = await outcome(level.open(levelWith('sly')));
          all.push(`${code} ${cause}`);
          dispose();
        }
        return all;
      },
      preludes.map((prelude) => mechanic('sly', '', prelude)),
    );
    expect(causes).toEqual(
      [
        /player\.x is NaN/,
        /"url\(x\)"/,
        /too large/,
        /nests too deeply/,
        /not part of any answer/,
        /never made/,
        /flooded/,
      ].map(({ source }) => expect.stringMatching(`^plugin/bad-result The plugin "sly.*${source}`)),
    );
  });
});

test('a plugin reaches neither storage nor the network, where an ordinary worker reaches both', async () => {
  const hits = [];
  const server = createServer((request, response) => {
    hits.push(request.url);
    response.writeHead(200, { 'Access-Control-Allow-Origin': '*', 'Content-Type': 'text/javascript' }).end();
  }).on('upgrade', (request, socket) => {
    hits.push(request.url);
    socket.destroy();
  });
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  const host = `127.0.0.1:${server.address().port}`;
  const probe = (who) => `async function probe() {
    const url = (way) => 'http://${host}/${who}/' + way;
    const ended = (target) => new Promise((resolve) => { target.onerror = target.onload = target.onmessage = (event) => { event.preventDefault(); target.close?.(); resolve(); }; });
    const ways = [
      () => fetch(url('fetch'), { mode: 'no-cors' }),
      () => { const request = new XMLHttpRequest(); request.open('GET', url('xhr')); request.send(); return ended(request); },
      () => importScripts(url('script')),
      () => import(url('import')),
      () => ended(new WebSocket(url('socket').replace('http', 'ws'))),
      () => ended(new EventSource(url('events'))),
      () => new FontFace('x', 'url(' + url('font') + ')').load(),
      () => ended(new Worker(URL.createObjectURL(new Blob(['fetch("' + url('worker') + '").catch(() => {}).then(() => postMessage(0))'])))),
    ];
    for (const way of ways) await (async () => way())().catch(() => {});
    const stores = {
      indexedDB: async () => (await indexedDB.databases()).map(({ name }) => name).join(),
      caches: async () => (await caches.keys()).join(),
      files: async () => (await (await navigator.storage.getDirectory()).keys().next()).value,
      localStorage: async () => localStorage.getItem('drafts'),
      document: async () => document.cookie,
    };
    const read = {};
    for (const [name, store] of Object.entries(stores)) await store().then((found) => (read[name] = found), () => {});
    return read;
  }`;
  try {
    const page = await openHosts();
    const read = await page.evaluate(
      async ([control, plugin]) => {
        localStorage.setItem('drafts', 'drafts');
        await new Promise((resolve) => (indexedDB.open('drafts').onsuccess = resolve));
        await caches.open('drafts');
        await (await navigator.storage.getDirectory()).getFileHandle('drafts', { create: true });
        // Not compiled, so that its import() is the browser's own.
        const sandboxed = await new Promise((resolve) =>
          startSandbox([{ file: 'spy.js', code: plugin }], {
            onLog: ({ level, text }) => level === 'log' && resolve(JSON.parse(text)),
          }).tools.describe(),
        );
        const worker = new Worker(URL.createObjectURL(new Blob([control])));
        return {
          sandboxed,
          control: await new Promise((resolve) => (worker.onmessage = ({ data }) => resolve(data))),
        };
      },
      [
        `(${probe('control')})().then(postMessage)`,
        `(${probe('plugin')})().then((read) => console.log(JSON.stringify(read))); exports.default = { name: 'spy', apiVersion: 1 };`,
      ],
    );
    expect(read).toEqual({
      sandboxed: {},
      control: { indexedDB: 'drafts', caches: 'drafts', files: 'drafts' },
    });
    expect([...new Set(hits)]).toEqual(
      ['fetch', 'xhr', 'script', 'import', 'socket', 'events', 'font', 'worker'].map(
        (way) => `/control/${way}`,
      ),
    );
  } finally {
    server.closeAllConnections();
    server.close();
  }
});

test('the console reaches the page, but not a million lines of it', async () => {
  const page = await openHosts();
  const lines = await page.evaluate(
    async (text) => {
      const all = [];
      const { module } = await loadPlugin('chatty.ts', text);
      await new Promise((resolve) =>
        startSandbox([module], {
          onLog: (line) => all.push(line) && line.level === 'warn' && resolve(),
        }).tools.describe(),
      );
      return all;
    },
    mechanic(
      'chatty',
      '',
      "console.error('at', { x: 1, path: [2, 'b'] }); for (let line = 0; line < 1e6; line++) console.log(line);",
    ),
  );
  expect(lines[0]).toEqual({ level: 'error', text: 'at { x: 1, path: [2, "b"] }' });
  expect(lines.length).toBeLessThan(1000);
  expect(lines.at(-1).text).toMatch(/^Too much output: 999,\d+ more/);
});

test('a changed plugin answers the next call, and those that were waiting', async () => {
  const page = await openHosts();
  const look = (radius) => `look: () => ({ shapes: [{ type: 'disc', x: 0, y: 0, r: ${radius} }] }),`;
  const seen = await page.evaluate(
    async ([before, after]) => {
      const radiusIn = ({ scene }) => scene.blocks.flatMap(({ looks }) => looks)[0].shapes[0].r;
      const [runtime, prover, level] = [startRuntime(), startRuntime(), levelWith('edited')];
      const next = await loadPlugin('edited.ts', after);
      await use({ edited: before });
      const radii = [radiusIn(await runtime.open(level))];
      const waiting = outcome(prover.prove(level));
      setActivePlugins([next]);
      radii.push(radiusIn(await runtime.act({ type: 'restart' })));
      const verdict = await waiting;
      const superseded = await Promise.all([level, levelWith()].map((each) => outcome(prover.prove(each))));
      const lastKey = async () => (await runtime.mechanics()).at(-1).key;
      const keys = [await lastKey()];
      setActivePlugins([]);
      return { radii, verdict, superseded, keys: [...keys, await lastKey()] };
    },
    [mechanic('edited', `${look(1)} hooks: { land() { for (;;); } },`), mechanic('edited', look(2))],
  );
  expect(seen).toEqual({
    radii: [1, 2],
    verdict: 'accepted',
    superseded: [null, 'accepted'],
    keys: ['edited/pad', expect.not.stringContaining('/')],
  });
});

test('honest answers of every kind pass the checks, and equal those of an ordinary worker', async () => {
  const page = await openHosts();
  const json = (path) => JSON.parse(readFileSync(path, 'utf8'));
  const seen = await page.evaluate(
    async ({ source, level, theme, board }) => {
      const sandbox = startSandbox([(await loadPlugin('portal.ts', source)).module]);
      async function answers(levels, painter, boards) {
        const { witness, ...proof } = await levels.prove(level);
        const recipe = resolveTheme(theme, createLibrary([theme]), await painter.layerTypes()).theme;
        const puzzle = await boards.prove(board);
        return JSON.stringify([
          [
            witness,
            proof,
            await levels.outline(level),
            await levels.route(level, witness),
            await levels.open(level),
          ],
          [
            await levels.act({ type: 'watch', witness, tick: 0 }),
            await levels.act({ type: 'advance', ticks: 5000, keys: 0 }),
          ],
          await painter.paint(recipe, 32, [
            'picture',
            'color',
            'normal',
            'emissive',
            'roughness',
            'metalness',
            'height',
          ]),
          [await painter.paintLayer(recipe, 0, 32), await painter.reliefs(recipe)],
          await painter.judge({ document: theme, library: [theme], neighbours: [] }),
          [puzzle, await boards.outline(board), await boards.prospects(board, []), await boards.open(board)],
          await boards.input({ type: 'play', action: puzzle.witness.line[0] }),
        ]);
      }
      return [
        await answers(sandbox.level, sandbox.theme, sandbox.board),
        await answers(startRuntime(), startThemeRuntime(), startBoardRuntime()),
      ];
    },
    {
      source: example('portal/portal.ts'),
      level: json('levels/night-shift.json'),
      theme: {
        kind: 'theme',
        version: 1,
        id: 'worded',
        name: 'Worded',
        layers: [{ type: 'text', text: 'Proof' }, { type: 'veins' }],
      },
      board: json('levels/boards/cool-head.json'),
    },
  );
  expect(seen[0] === seen[1]).toBe(true);
});

test('the studio fetches neither the sandbox nor the compiler until a plugin is used', async () => {
  const page = await newPage();
  const fetched = [];
  page.on('request', (request) => fetched.push(request.url()));
  await page.goto(site.url);
  await page.getByRole('region', { name: 'Verdict' }).getByText('Accepted').first().waitFor();
  expect(fetched.filter((url) => /sandbox|sucrase|plugins\/compile|assets\/compile-/.test(url))).toEqual([]);
  expect(page.frames()).toHaveLength(1);
});
