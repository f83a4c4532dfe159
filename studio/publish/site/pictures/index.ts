import { pluginsUsedBy } from '../../../engine/plugin/uses';
import type { ExportedFile } from '../../../engine/registry/exporter';
import { builtInRegistry } from '../../../hosts/built-in-registry';
import { builtInRulesets } from '../../../hosts/built-in-rulesets';
import type { Language } from '../../../views/language';
import { openingOf, type Opening } from '../../opening';
import type { PublishedItem } from '../../publication';
import type { SiteHost } from '../host';
import { plainText } from '../markup';
import { CATALOGUE, ENDLESS, nameIn, pagePath, picturePath, type Named, type Plan } from '../plan';
import { SITE_LANGUAGES, WORDS } from '../words';
import { pagePicture, shareImage, type Caption } from './compose';
import { Lettering } from './lettering';
import { printOf, type Print } from './print';
import { PICTURE_SIZES } from './sizes';

const open = ({ document }: PublishedItem, host: SiteHost): Promise<Opening> =>
  pluginsUsedBy(document).length > 0
    ? host.openWithPlugins(document)
    : openingOf(document, { mechanics: builtInRegistry, rulesets: builtInRulesets });

/** `shareImages` gives the path of each page's. Languages in which a caption reads the same share one. */
export async function drawPictures(
  { pack, games, hasEndless }: Plan,
  endless: PublishedItem,
  host: SiteHost,
): Promise<{ files: ExportedFile[]; shareImages: Map<string, string> }> {
  const files: ExportedFile[] = [];
  const shareImages = new Map<string, string>();
  const lettering = new Lettering(await host.loadFont());
  const titleOf = (named: Named, language: Language): string =>
    [nameIn(named, language), nameIn(named, 'en'), named.id]
      .map((text) => lettering.drawable(text))
      .find(Boolean) ?? '';
  const captionOf = (named: Named, language: Language): Caption => ({
    above: named === pack ? '' : titleOf(pack, language),
    title: titleOf(named, language),
    below: lettering.drawable(plainText(named.author ?? pack.author)),
  });

  function share(key: string, print: Print, caption: (language: Language) => Caption): void {
    const drawn = new Map<string, string>();
    for (const language of SITE_LANGUAGES) {
      const words = JSON.stringify(caption(language));
      if (!drawn.has(words)) {
        const name = `share/${pagePath(key, language).replace(/html$/, 'jpg')}`;
        files.push({ name, contents: shareImage(print, caption(language), lettering) });
        drawn.set(words, name);
      }
      shareImages.set(pagePath(key, language), drawn.get(words)!);
    }
  }

  const subjects = [...games, ...(hasEndless ? [{ ...endless, key: ENDLESS }] : [])];
  for (const [at, subject] of subjects.entries()) {
    host.signal?.throwIfAborted();
    const { key, document } = subject;
    const print = await printOf(subject, await open(subject, host));
    for (const size of ['small', 'large'] as const)
      files.push({ name: picturePath(key, size), contents: pagePicture(print, PICTURE_SIZES[size]) });
    share(key, print, (language) =>
      captionOf(key === ENDLESS ? { id: key, name: WORDS[language].endless } : document, language),
    );
    if (at === 0) share(CATALOGUE, print, (language) => captionOf(pack, language));
    host.onProgress?.(at + 1, subjects.length);
    // So that a page can show its progress, and hear Cancel.
    await new Promise((resolve) => setTimeout(resolve));
  }
  return { files, shareImages };
}
