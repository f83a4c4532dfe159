import { expect, it } from 'vitest';
import { playproof } from './cli.fixtures';

async function helpsUnder(...path) {
  const { code, out } = await playproof(...path, '--help');
  expect(code).toBe(0);
  const listed = out.split('Commands:')[1]?.split('\n\n')[0] ?? '';
  const names = [...listed.matchAll(/^ {2}(?!help)(\w+)/gm)].map(([, name]) => name);
  const inner = await Promise.all(names.map((name) => helpsUnder(...path, name)));
  return [[['playproof', ...path].join(' '), out], ...inner.flat()];
}

it("ends every command's help with an example, whose options are its own", async () => {
  const helps = await helpsUnder();
  expect(helps.map(([command]) => command)).toContain('playproof plugin test');
  for (const [command, help] of helps) {
    const [usage, examples] = help.split(/^Examples?:$/m);
    expect(examples, command).toContain(`  ${command} `);
    for (const [, option] of examples.matchAll(/ (--?\w+)/g)) expect(usage, command).toContain(` ${option}`);
  }
});
