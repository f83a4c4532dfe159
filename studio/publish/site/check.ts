// Reads a built site as a browser and a crawler would. It knows nothing of how the pages were made.
import { parse, type DefaultTreeAdapterTypes as Tree } from 'parse5';
import type { ExportedFile } from '../../engine/registry/exporter';
import type { CarriedGame } from './carried';
import { SITE_LANGUAGES } from './words';

/** Stands for the address of a site that has none. It has a folder, so that a link from the host's root is caught. */
const NOWHERE = 'https://site.invalid/folder/';
const META = ['description', 'viewport', 'twitter:card', 'og:title', 'og:description', 'og:url', 'og:image'];

interface Tag {
  name: string;
  attributes: Record<string, string | undefined>;
  text: string;
}

function tagsIn(parent: Tree.ParentNode): Tag[] {
  return parent.childNodes.flatMap((node) => {
    if (!('tagName' in node)) return [];
    const attributes = Object.fromEntries(node.attrs.map(({ name, value }) => [name, value]));
    const text = node.childNodes.map((child) => ('value' in child ? child.value : '')).join('');
    return [{ name: node.tagName, attributes, text: text.trim() }, ...tagsIn(node)];
  });
}

function jsonIn(tag: Tag | undefined): Record<string, unknown> | undefined {
  try {
    return JSON.parse(tag!.text) ?? undefined;
  } catch {
    return undefined;
  }
}

/** A page, or the sitemap. */
class Parsed {
  readonly tags: Tag[];
  readonly ids: Set<string | undefined>;
  readonly mistakes: string[] = [];

  constructor({ contents }: ExportedFile) {
    const text = typeof contents === 'string' ? contents : new TextDecoder().decode(contents);
    const onParseError = ({ code, startLine }: { code: string; startLine: number }): unknown =>
      this.mistakes.push(`line ${startLine} is not valid HTML (${code})`);
    this.tags = tagsIn(parse(text, { scriptingEnabled: false, onParseError }));
    this.ids = new Set(this.tags.map(({ attributes }) => attributes.id));
  }

  find(name: string, wanted: Record<string, string> = {}): Tag | undefined {
    const pairs = Object.entries(wanted);
    return this.tags.find(
      (tag) => tag.name === name && pairs.every(([key, value]) => tag.attributes[key] === value),
    );
  }

  meta(name: string): string | undefined {
    return (this.find('meta', { name }) ?? this.find('meta', { property: name }))?.attributes.content?.trim();
  }

  alternate(hreflang: string): string | undefined {
    return this.find('link', { rel: 'alternate', hreflang })?.attributes.href;
  }

  get language(): string | undefined {
    return this.find('html')?.attributes.lang;
  }

  get canonical(): string | undefined {
    return this.find('link', { rel: 'canonical' })?.attributes.href;
  }

  /** With what the script will load. */
  get links(): string[] {
    const game = jsonIn(this.find('script', { id: 'playproof-game' })) as CarriedGame | undefined;
    return [
      ...this.tags.flatMap(({ name, attributes, text }) => [
        attributes.href,
        attributes.src,
        name === 'loc' ? text : undefined,
      ]),
      ...[this.meta('og:url'), this.meta('og:image')],
      ...(game ? [...game.scripts, ...game.looks.map(([, script]) => script), game.next] : []),
    ].filter((link) => link !== undefined);
  }

  get lacks(): string[] {
    const graph = jsonIn(this.find('script', { type: 'application/ld+json' }));
    const needs: [string, unknown][] = [
      ['language', this.language],
      ['title', this.find('title')?.text],
      ['main heading', this.find('h1')],
      ['canonical link', this.canonical],
      ['valid JSON-LD', graph?.['@context'] && graph['@type'] && graph.name],
      [
        'alt text on an image',
        this.tags.every(({ name, attributes }) => name !== 'img' || 'alt' in attributes),
      ],
      ...META.map((name): [string, unknown] => [name, this.meta(name)]),
      ...[...SITE_LANGUAGES, 'x-default'].map((each): [string, unknown] => [
        `hreflang link for ${each}`,
        this.alternate(each),
      ]),
    ];
    return needs.flatMap(([what, found]) => (found ? [] : what));
  }
}

/** One sentence for each fault, which starts with its file. */
export function checkSite(files: readonly ExportedFile[], base?: string): string[] {
  const root = base ?? NOWHERE;
  const names = new Set(files.map(({ name }) => name));
  const parsed = new Map(
    files.filter(({ name }) => /\.(html|xml)$/.test(name)).map((file) => [file.name, new Parsed(file)]),
  );
  const faults = new Set<string>();
  const tell = (file: string, fault: string): unknown => faults.add(`${file}: ${fault}.`);

  /** The name of the file that it leads to, if that is in the site's folder. */
  function follow(link: string | undefined, from: string): { name?: string; anchor?: string } {
    if (!link || !URL.canParse(link, root + from)) return {};
    const { origin, pathname, hash } = new URL(link, root + from);
    const address = (origin + pathname).replace(/\/$/, '/index.html');
    return address.startsWith(root) ? { name: address.slice(root.length), anchor: hash.slice(1) } : {};
  }

  const folded = new Map<string, string>();
  for (const { name } of files) {
    const twin = folded.get(name.toLowerCase());
    if (twin) tell(name, `it would overwrite ${twin}`);
    folded.set(name.toLowerCase(), name);
  }

  const sitemap = parsed.get('sitemap.xml');
  if (base && !sitemap) tell('sitemap.xml', 'it is missing');
  const listed = new Set(sitemap?.tags.map(({ name, text }) => name === 'loc' && follow(text, '').name));
  const titles = new Map<string, string>();
  for (const [file, page] of parsed) {
    for (const link of new Set(page.links)) {
      const { name, anchor } = follow(link, file);
      if (name === undefined) tell(file, `the link "${link}" leads out of the site`);
      else if (!names.has(name)) tell(file, `the link "${link}" is broken: there is no ${name}`);
      else if (anchor && !parsed.get(name)?.ids.has(anchor))
        tell(file, `the link "${link}" is broken: ${name} has no #${anchor}`);
    }
    if (page === sitemap) continue;

    for (const mistake of page.mistakes) tell(file, mistake);
    for (const what of page.lacks) tell(file, `it has no ${what}`);
    if (page.canonical && follow(page.canonical, file).name !== file)
      tell(file, 'its canonical link is to another page');
    for (const language of SITE_LANGUAGES) {
      const name = follow(page.alternate(language), file).name ?? '';
      const other = parsed.get(name);
      if (
        other &&
        (other.language !== language || follow(other.alternate(page.language ?? ''), name).name !== file)
      )
        tell(file, `its hreflang link for ${language} is to ${name}, which is not its translation`);
    }
    if (sitemap && !listed.has(file)) tell(file, 'it is not in sitemap.xml');
    const title = page.find('title')?.text;
    if (title && titles.has(title)) tell(file, `its title, "${title}", is also that of ${titles.get(title)}`);
    else if (title) titles.set(title, file);
  }
  return [...faults];
}
