import { readdirSync, readFileSync } from 'node:fs';
import { runInNewContext } from 'node:vm';
import { describe, expect, it } from 'vitest';
import { strings as headlines } from '../editor/language/problems/strings';
import { createBoardRuntime } from '../engine/board/local-runtime';
import { builtInRulesets } from '../hosts/built-in-rulesets';
import { LANGUAGES } from '../views/language';
import germanViews from './de/views';
import { grammarOf } from './grammar';
import { createWords } from './install';
import { mapPhrases } from './phrases';

const read = (path: string): string => readFileSync(path, 'utf8');

describe('the choice of language', () => {
  function fetched(search: string, stored: string | null | Error, languages: string[]): string {
    let written = 'en';
    const getItem = () => {
      if (stored instanceof Error) throw stored;
      return stored;
    };
    runInNewContext(read('studio/languages/boot.js'), {
      ...{ URLSearchParams, self: {}, location: { search }, navigator: { languages } },
      localStorage: { getItem },
      document: {
        currentScript: { dataset: { words: '*' } },
        write: (tag: string) => (written = /src="(.*?)"/.exec(tag)![1]),
      },
    });
    return written;
  }

  it.each([
    ['?lang=de', 'fr', ['es'], 'de'],
    ['', 'fr', ['es'], 'fr'],
    ['', null, ['ja', 'es-MX', 'en'], 'es'],
    ['', 'en', ['de'], 'en'],
    ['?lang=FR-ca', null, [], 'fr'],
    ['?lang=french', 'xx', ['ja'], 'en'],
    ['', new Error('No storage'), ['de-AT'], 'de'],
  ])('is from %j, then %j, then %j: %s', (search, stored, browser, expected) =>
    expect(fetched(search, stored, browser)).toBe(expected),
  );

  it.each(Object.keys(LANGUAGES))('may be %s', (code) =>
    expect(fetched(`?lang=${code}`, null, ['de'])).toBe(code),
  );
});

describe('phrases', () => {
  const { said, saidIn } = createWords('de', germanViews);

  it.each([
    ['Ice', 'Eis'],
    ['Store, 2 of 3', 'Lager, 2 von 3'],
    ['Phase B, round 4: Teal to move', 'Phase B, Runde 4: Türkis ist am Zug'],
    ['a.example answered with error 404 for “x$&”.', 'a.example hat mit Fehler 404 auf “x$&” geantwortet.'],
    ['A stranger’s plugin, 2nd try', 'A stranger’s plugin, 2nd try'],
    ['constructor', 'constructor'],
  ])('say %j as %j', (english, german) => expect(said(english)).toBe(german));

  it('leave values and public events as they are', () => {
    const kept = { default: { title: 'Ice' }, events: [{ summary: 'Ice' }], name: 'Ice' };
    expect(saidIn({ ...kept, properties: { grid: { title: 'Ice' } }, seats: [{ name: 'Black' }] })).toEqual({
      ...kept,
      properties: { grid: { title: 'Eis' } },
      seats: [{ name: 'Schwarz' }],
    });
  });

  it.each(['crossfire', 'sparring-match', 'counting-sheep', 'honey-fleet', 'millbrook'])(
    'cover what the board %s shows as it opens',
    async (name) => {
      const runtime = createBoardRuntime(builtInRulesets, async () => undefined);
      const { snapshot, puzzle } = await runtime.open(JSON.parse(read(`levels/boards/${name}.json`)));
      const marked = Object.entries(germanViews['views/phrases']).map(([english]) => [english, '✓']);
      const words = createWords('de', { 'views/phrases': Object.fromEntries(marked) });
      const lacking: string[] = [];
      mapPhrases(
        { snapshot, puzzle },
        (phrase) => (words.said(phrase) === '✓' || lacking.push(phrase), phrase),
      );
      expect(lacking).toEqual([]);
    },
  );

  const tables = import.meta.glob<Record<string, string>>('./*/*/phrases.ts', {
    eager: true,
    import: 'default',
  });
  it.each(Object.entries(tables))('keep their marks in %s', (_, table) => {
    const marks = (text: string) => [...text.replace(/[^#@]/g, '')].sort().join('');
    expect(Object.entries(table).filter(([english, other]) => marks(english) !== marks(other))).toEqual([]);
  });
});

it('counts and lists as each language does', () => {
  expect(grammarOf('fr').counted(0, 'coup', 'coups')).toBe('0 coup');
  expect(grammarOf('de').counted(1200, 'Zug', 'Züge')).toBe('1.200 Züge');
  expect(grammarOf('es').number(2, 1)).toBe('2,0');
  expect(grammarOf('es').list(['mar', 'isla'])).toBe('mar e isla');
});

it('has a headline for every problem code in the manual', () => {
  const firstCells = read('docs/formats.md').match(/^\| `[a-z]+\/[^|]*/gm)!;
  const codes = firstCells.flatMap((cell) => cell.match(/[a-z]+\/[a-z-]+/g)!);
  expect(codes.filter((code) => !(code in headlines))).toEqual([]);
});

it('has every strings.ts registered under its own name', () => {
  const registry = read('studio/languages/dictionaries.ts');
  const unregistered = readdirSync('studio', { recursive: true, encoding: 'utf8' })
    .map((path) => path.replaceAll('\\', '/'))
    .filter((path) => path.endsWith('strings.ts'))
    .filter((path) => {
      const name = path.replace(/.strings\.ts$/, '');
      return (
        !read(`studio/${path}`).includes(`translated('${name}',`) ||
        !registry.includes(`'../${path.slice(0, -3)}'`)
      );
    });
  expect(unregistered).toEqual([]);
});
