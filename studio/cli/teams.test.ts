import { readFileSync } from 'node:fs';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { folderOf, ledges, playproof } from './cli.fixtures';

const named = (id, change = {}) => ({ ...ledges, id, ...change });

/** The lines that a runner obeys. */
function commandsIn(output) {
  const [, token] = /^::stop-commands::(.+)$/m.exec(output);
  return output
    .split(`\n::${token}::\n`)[1]
    .split('\n')
    .filter((line) => line.startsWith('::'));
}

function repositoryOf(files) {
  const at = folderOf(files);
  vi.stubEnv('GITHUB_WORKSPACE', at());
  onTestFinished(vi.unstubAllEnvs);
  return at;
}

describe('check --github', () => {
  it("annotates each problem once, over the sample workflow's shards", async () => {
    const workflow = readFileSync('docs/samples/check-content.yml', 'utf8');
    const shards = JSON.parse(/shard: (\[.*\])/.exec(workflow)[1]);
    const at = repositoryOf({
      'a.json': named('a'),
      'b.json': '{\n  "kind": "level",\n  oops\n}',
      'deep/c.json': named('c', { floor: 'lava' }),
      'd.json': named('d'),
      'e.json': named('e', { theme: 'no-such-theme' }),
    });
    const runs = [];
    for (const shard of shards) {
      const args = /playproof check \. (.*)/
        .exec(workflow)[1]
        .replace('${{ matrix.shard }}', shard)
        .replace('${{ strategy.job-total }}', shards.length);
      runs.push(await playproof('check', at(), ...args.split(' ')));
    }
    const lineOf = (file, text) =>
      readFileSync(at(file), 'utf8')
        .split('\n')
        .findIndex((line) => line.includes(text)) + 1;
    const places = runs
      .flatMap(({ out }) => commandsIn(out))
      .map((line) => /^::(\w+) title=[^,]+,file=(.+?),line=(\d+),col=\d+::./.exec(line).slice(1).join(' '));
    expect(places.sort()).toEqual([
      'error b.json 3',
      `error deep/c.json ${lineOf('deep/c.json', 'lava')}`,
      `error e.json ${lineOf('e.json', 'no-such-theme')}`,
    ]);
    expect(runs.map(({ code }) => code)).toContain(1);
  });

  it("keeps a document's text and name from being taken for commands", async () => {
    const at = repositoryOf({ 'a,b%.json': named('a', { '50%\n::error::x ##[error]y': 1 }) });
    const commands = commandsIn((await playproof('check', at(), '--github')).out);
    expect(commands).toEqual([expect.stringMatching(/^::error title=[^,]+,file=a%2Cb%25\.json,.*50%25/)]);
  });

  it('leaves warnings as warnings, and standard output to --json', async () => {
    const at = repositoryOf({ 'a.json': named('a', { theme: 'no-such-theme' }) });
    const { code, json, err } = await playproof('check', at(), '--github', '--json');
    expect([code, json.results.length]).toEqual([0, 1]);
    expect(commandsIn(err)).toEqual([expect.stringMatching(/^::warning title=.*file=a\.json/)]);
  });
});
