import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { afterEach, beforeEach, vi } from 'vitest';

export const example = (path) => resolve('plugins/examples', path);

/** Gives each test a config folder of its own. */
export function keepConfigApart() {
  let folder;
  beforeEach(() => {
    folder = mkdtempSync(join(tmpdir(), 'playproof-config-'));
    vi.stubEnv('XDG_CONFIG_HOME', folder);
  });
  afterEach(() => {
    vi.unstubAllEnvs();
    rmSync(folder, { recursive: true });
  });
  return () => folder;
}

/** A plugin whose mechanic `NAME/it` runs `body`, on line `BODY_LINE`, under a player who stands on it. */
export const mechanicPlugin = (
  name,
  body = '',
  before = '',
) => `import { definePlugin } from 'playproof/plugin';
${before}
export default definePlugin({ name: '${name}', apiVersion: 1, mechanics: [{
  name: 'it', title: 'It', description: 'For a test.', hint: 'None.',
  params: { type: 'object', properties: { how: { type: 'string', default: '' } } },
  hooks: { carry(game: any, { params: { how } }: any) {
    ${body}
  } },
}] });
`;
export const BODY_LINE = 7;

/** Its layer type `NAME/it` runs `body` on the same line. */
export const layerPlugin = (name, body = '') => `import { definePlugin } from 'playproof/plugin';

export default definePlugin({ name: '${name}', apiVersion: 1, layers: [{
  name: 'it', title: 'It', description: 'For a test.',
  params: { how: { type: 'string', default: '' } },
  draw({ how }: any) { const disc = { type: 'disc', x: 200, y: 200, r: 150, color: [1, 0, 0, 1] };
    ${body}
    return [disc];
  },
}] });
`;

/** The mechanic is named on line `USE_LINE`, on the second step, which every winning run stands on. */
export const levelWith = (key, how = '', id = how || 'plain') => `{
  "kind": "level", "version": 1, "id": "${id}", "reference": { "w": 1000, "h": 560 }, "start": { "x": 80, "up": 0 },
  "steps": [{ "rise": 56, "gap": 64, "w": 140 },
    { "rise": 58, "gap": 60, "w": 200, "${key}": { "how": "${how}" } },
    { "rise": 60, "gap": 58 }] }`;
export const USE_LINE = 4;

export const themeWith = (type, how = '', id = how || 'plain') => `{
  "kind": "theme", "version": 1, "id": "${id}", "palette": { "surface": ["#8a8580", "#6b6662"] },
  "layers": [{ "type": "gradient", "colors": "$surface" },
    { "type": "${type}", "how": "${how}" }] }`;

/** The results of `check --json`, by id. */
export const byId = ({ json }) => Object.fromEntries(json.results.map((result) => [result.id, result]));

export const errorsOf = ({ problems }) => problems.filter(({ severity }) => severity === 'error');
