// A site's scripts and styles. Each has its hash in its name, so that no cache can serve an old one.
import { hashOf } from '../../engine/plugin/hash';
import { pluginsUsedBy } from '../../engine/plugin/uses';
import type { ExportedFile } from '../../engine/registry/exporter';
import type { Language } from '../../views/language';
import type { Publication, PublishedItem, PublishHost } from '../publication';
import { SITE_LANGUAGES } from './words';

/** Where scripts/vite/site-player.ts puts them. */
const BUILT = 'play/site/';

const ICON =
  '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 32 32"><rect width="32" height="32" rx="8" fill="#5b4ee8"/><path d="M12 9l12 7-12 7z" fill="#fff"/></svg>';

/** Each string is a path from the site's root. */
export interface Assets {
  files: ExportedFile[];
  script: string;
  style: string;
  icon: string;
  scriptsFor(document: PublishedItem['document'], language: Language): string[];
  lookOf(item: PublishedItem): string | undefined;
}

const playerOf = (document: PublishedItem['document']): string =>
  pluginsUsedBy(document).length > 0 ? 'plugins' : document.kind;

/** Data comes as a script, which a page may load from `file://` too. It is left on the script's own element. */
const asScript = (data: unknown): string =>
  `document.currentScript.data=JSON.parse(${JSON.stringify(JSON.stringify(data))});\n`;

export async function gatherAssets({ items, modules }: Publication, host: PublishHost): Promise<Assets> {
  const files = new Map<string, ExportedFile>();
  function add(plainName: string, contents: ExportedFile['contents']): string {
    const name = `assets/${plainName.replace('.', `-${hashOf(contents).slice(0, 10)}.`)}`;
    files.set(name, { name, contents });
    return name;
  }
  const copy = async (name: string): Promise<string> => add(name, await host.asset(BUILT + name));

  const scripts = new Map<string, string>();
  const players = items.map(({ document }) => playerOf(document));
  // Endless mode needs the plain player, though every level of the pack may have a plugin.
  if (items.some(({ document }) => document.kind === 'level')) players.push('level');
  for (const name of new Set([...players, ...SITE_LANGUAGES.filter((language) => language !== 'en')]))
    scripts.set(name, await copy(`${name}.js`));
  if (modules.length > 0) scripts.set('modules', add('modules.js', asScript({ modules })));

  const looks = new Map<object | undefined, string>();
  for (const { swatches, dressing } of items) {
    const look = swatches ?? dressing;
    if (look && !looks.has(look)) looks.set(look, add('theme.js', asScript({ swatches, dressing })));
  }
  return {
    script: await copy('site.js'),
    style: await copy('site.css'),
    icon: add('icon.svg', ICON),
    files: [...files.values()],
    scriptsFor(document, language) {
      const player = playerOf(document);
      return [language, player === 'plugins' ? 'modules' : '', player].flatMap(
        (name) => scripts.get(name) ?? [],
      );
    },
    lookOf: ({ swatches, dressing }) => looks.get(swatches ?? dressing),
  };
}
