import type { Command } from 'commander';

/** By command, what follows its name. */
const EXAMPLES: Record<string, string[]> = {
  studio: ['levels'],
  check: ['levels --strict', 'levels --shard 2/4 --github'],
  inspect: ['levels/first-light.json --window 640x420'],
  replay: ['levels/first-light.json run.json --every 30'],
  audit: ['levels/first-light.json'],
  render: ['recipes/themes/lava.json -o lava.png --night'],
  link: ['levels/first-light.json --base https://example.org/playproof/'],
  generate: ['--seed 7 --tier 3'],
  import: ['games.apgn -o boards'],
  export: [
    'levels/first-light.json --to tiled -o maps',
    'levels --to html -o game.html',
    'levels --to site --base https://example.org/game/ -o site',
  ],
  plugin: ['new springs', 'test springs'],
  'plugin new': ['springs --template mechanic'],
  'plugin test': ['springs'],
};

/** Ends the help of every command under `parent` with its examples. */
export function addExamples(parent: Command, path: string[] = []): void {
  for (const command of parent.commands) {
    const names = [...path, command.name()];
    const lines = EXAMPLES[names.join(' ')].map((rest) => `  playproof ${names.join(' ')} ${rest}`);
    command.addHelpText('after', `\n${lines.length > 1 ? 'Examples' : 'Example'}:\n${lines.join('\n')}`);
    addExamples(command, names);
  }
}
