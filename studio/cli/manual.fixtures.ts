// The manual's pages, with their fenced blocks and their links. manual.test.ts says what is done with them.
import { readdirSync, readFileSync } from 'node:fs';

const FENCE = /^( *)```(.*)\n([^]*?)^\1```$/gm;

export function readPage(path) {
  const text = readFileSync(path, 'utf8').replaceAll('\r\n', '\n');
  const blocks = [...text.matchAll(FENCE)].map(({ 1: indent, 2: info, 3: body, index }) => {
    const [language, ...marks] = info.split(' ');
    return {
      place: `${path}:${text.slice(0, index).split('\n').length}`,
      index,
      language,
      marks: Object.fromEntries(marks.map((mark) => [...mark.split('='), true].slice(0, 2))),
      text: body.replace(new RegExp(`^${indent}`, 'gm'), ''),
    };
  });
  return { path, text, blocks, prose: text.replace(FENCE, '') };
}

export const PAGES = [
  'README.md',
  ...['docs', 'docs/reference'].flatMap((folder) =>
    readdirSync(folder).flatMap((name) => (name.endsWith('.md') ? `${folder}/${name}` : [])),
  ),
].map(readPage);

const tutorialPage = PAGES.find(({ path }) => path === 'docs/plugins.md');

/** The plugin tutorial: all that stands above its page's reference. */
export const TUTORIAL = tutorialPage.blocks.filter(
  ({ index }) => index < tutorialPage.text.indexOf('\n## Reference\n'),
);

export const isForBrowser = ({ language, text }) =>
  language === 'html' ||
  language === 'css' ||
  (language === 'js' && /playproof\/player|\bdocument\.|addEventListener/.test(text));

/** Each command, with its exit code and the parts of what it prints that stand under it, between ellipses. */
export function commandsIn(text) {
  const joined = text.replace(/ *\\\n */g, ' ');
  const entries = /^\$ /m.test(joined) ? joined.split(/^\$ /m).slice(1) : joined.split('\n');
  return entries.flatMap((entry) => {
    const [line, ...lines] = entry.trimEnd().split('\n');
    const [command, comment = ''] = line.split(/(?:^| +)# */);
    const code = Number(/^exits (\d)/.exec(comment)?.[1] ?? 0);
    return command ? { line, command, code, printed: lines.flatMap((each) => each.split('…')) } : [];
  });
}

export const wordsOf = (command) =>
  command.match(/"[^"]*"|'[^']*'|\S+/g).map((word) => word.replace(/^(["'])(.*)\1$/, '$2'));

/** As GitHub makes them from headings. */
export function anchorsOf({ prose }) {
  const anchors = new Set();
  for (const [, heading] of prose.matchAll(/^#+ (.*)$/gm)) {
    const slug = heading
      .replace(/\]\(.*?\)/g, '')
      .toLowerCase()
      .replace(/[^\p{L}\p{N} _-]/gu, '')
      .replaceAll(' ', '-');
    let anchor = slug;
    for (let count = 1; anchors.has(anchor); count++) anchor = `${slug}-${count}`;
    anchors.add(anchor);
  }
  return anchors;
}

/** All but those to other sites. */
export const linksOf = ({ prose }) =>
  [...prose.replace(/`[^`\n]*`/g, '').matchAll(/\]\(([^)\s]+)|\b(?:src|href)="([^"]+)"|^\[.+\]: (\S+)/gm)]
    .map(([, ...targets]) => targets.find(Boolean))
    .filter((target) => !/^[a-z]+:/.test(target));
