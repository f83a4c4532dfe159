import { glimpse } from '../store/syntax';

const files = import.meta.glob<string>('../../../levels/boards/*.json', {
  query: '?raw',
  import: 'default',
  eager: true,
});

const RULESETS = ['marbles', 'estates', 'wander'];

/** By ruleset, with free play before the puzzles, and the short ones first. */
const rankOf = (text: string): number =>
  RULESETS.indexOf(glimpse(text, 'ruleset') ?? '') * 100 + Number(/"within":\s*(\d+)/.exec(text)?.[1] ?? 0);

export const exampleBoards = Object.entries(files)
  .map(([path, text]) => ({ file: path.split('/').at(-1)!, text }))
  .sort((a, b) => rankOf(a.text) - rankOf(b.text));
