// What an author does with the package: edit, check, render and export.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { bin, folder, playproof, root } from './project.js';

const LEVEL = 'game/first-light.json';
const THEME = 'node_modules/playproof/recipes/themes/lava.json';

const read = (path) => readFileSync(join(folder, path));

async function addressOf(server) {
  for await (const line of createInterface(server.stdout)) if (line.startsWith('http')) return new URL(line);
  throw new Error('"playproof studio" ended before it gave an address.');
}

async function serveStudio() {
  const args = ['studio', 'game', '--port', '0', '--no-open'];
  const server = spawn(bin, args, { cwd: folder, stdio: ['ignore', 'pipe', 'inherit'] });
  try {
    const address = await addressOf(server);
    const page = await (await fetch(address)).text();
    const script = await fetch(new URL(/<script type="module"[^>]* src="(\.[^"]+)"/.exec(page)[1], address));
    assert.match(script.headers.get('content-type'), /javascript/);
    const headers = { authorization: `Bearer ${address.searchParams.get('token')}` };
    assert.match(await (await fetch(new URL('folder', address), { headers })).text(), /first-light\.json/);
  } finally {
    server.kill();
  }
}

async function exportAll() {
  for (const [path, format, expected] of [
    [LEVEL, 'tiled', /\.tmj$/],
    [LEVEL, 'ldtk', /\.ldtk$/],
    [LEVEL, 'glb', /\.glb$/],
    [THEME, 'pbr', /_normal\.png$/],
    ['game', 'html', /\.html$/],
    ['game', 'site', /^sitemap\.xml$/],
  ]) {
    const base = format === 'site' ? ['--base', 'https://example.org/game/'] : [];
    await playproof('export', path, '--to', format, '-o', `out/${format}`, ...base);
    const names = readdirSync(join(folder, 'out', format), { recursive: true });
    const name = names.find((each) => expected.test(each));
    assert(name && read(`out/${format}/${name}`).length > 0, `--to ${format} wrote only ${names}`);
  }
}

export async function doMainJob() {
  cpSync(join(root, 'levels/first-light.json'), join(folder, LEVEL));
  writeFileSync(join(folder, 'game/pack.json'), '{ "kind": "pack", "version": 1, "id": "game" }');
  const { results } = JSON.parse(await playproof('check', LEVEL, '--json'));
  writeFileSync(join(folder, 'run.json'), JSON.stringify(results[0].witness));
  assert.equal(JSON.parse(await playproof('replay', LEVEL, 'run.json', '--json')).outcome, 'won');
  await playproof('render', THEME, '-o', 'lava.png', '--size', '64');
  assert.equal(read('lava.png').readUInt32BE(16), 64);
  await serveStudio();
  await exportAll();
  console.log('studio, check, replay, render and every export work');
}
