// What every page has: its metadata, the bar with the language switch, and the footer.
import type { LocalisedText } from '../../engine/level/document';
import { LANGUAGES, type Language } from '../../views/language';
import type { Assets } from './assets';
import { markup, scriptJson, type Content, type Markup } from './markup';
import { SHARE_SIZE } from './pictures/sizes';
import { CATALOGUE, nameIn, pagePath, textIn, type Named, type Plan } from './plan';
import { SITE_LANGUAGES, WORDS, type SiteWords } from './words';

const LOCALES: Record<Language, string> = { en: 'en_GB', fr: 'fr_FR', es: 'es_ES', de: 'de_DE' };

export interface Site extends Plan {
  assets: Assets;
  /** The path of a page's share image, by the path of the page. */
  shareImages: ReadonlyMap<string, string>;
}

/** One page in one language. */
export interface Place {
  site: Site;
  key: string;
  language: Language;
  words: SiteWords;
  /** From this page to a path from the site's root. */
  to(path: string): string;
  toPage(key: string): string;
  /** A page's address for others to quote: in full, if the site has a base. */
  addressOf(key: string, language?: Language): string;
  imageAddress: string;
}

/** Under a base, a catalogue goes by its folder. */
export const fullAddress = (base: string, key: string, language: Language): string =>
  base + pagePath(key, language).replace(/(^|\/)index\.html$/, '$1');

export function placeOf(site: Site, key: string, language: Language): Place {
  const { base, shareImages } = site;
  const path = pagePath(key, language);
  const to = (target: string): string => '../'.repeat(path.split('/').length - 1) + target;
  const image = shareImages.get(path)!;
  return {
    ...{ site, key, language, to, words: WORDS[language] },
    toPage: (other) => to(pagePath(other, language)),
    addressOf: (other, tongue = language) =>
      base ? fullAddress(base, other, tongue) : to(pagePath(other, tongue)),
    imageAddress: base ? base + image : to(image),
  };
}

/** An author's words, marked with their language where it is not the page's. */
export function authored(text: LocalisedText | undefined, wanted: Language, otherwise = ''): Content {
  const { text: found, language } = textIn(text, wanted);
  const lang = found && language && language !== wanted && markup` lang="${language}"`;
  return (found || otherwise) && markup`<bdi${lang}>${found || otherwise}</bdi>`;
}

export const nameOf = ({ name, id }: Named, { language }: Place): Content => authored(name, language, id);

export interface Page {
  title: string;
  /** For a share card, which shows the site's name beside it. */
  heading: string;
  description: string;
  /** Its JSON-LD, but for what every page has. */
  facts: Record<string, unknown>;
  main: Content;
  /** Outside the site's own styles. */
  overlay?: Content;
}

function headOf(place: Place, { title, heading, description, facts }: Page): Markup {
  const { site, key, language, words, to, addressOf, imageAddress } = place;
  const { assets, base, pack } = site;
  const graph = {
    '@context': 'https://schema.org',
    ...facts,
    ...{ name: heading, description, url: addressOf(key), image: imageAddress, inLanguage: language },
  };
  const openGraph = Object.entries({
    type: 'website',
    site_name: nameIn(pack, language),
    title: heading,
    description,
    url: addressOf(key),
    locale: LOCALES[language],
    image: imageAddress,
    'image:type': 'image/jpeg',
    'image:width': SHARE_SIZE.w,
    'image:height': SHARE_SIZE.h,
    'image:alt': words.pictureOf(heading),
  });
  return markup`<head>
    <meta charset="utf-8">
    <meta name="viewport" content="width=device-width, initial-scale=1">
    <title>${title}</title>
    <meta name="description" content="${description}">
    <meta name="color-scheme" content="light dark">
    <meta name="generator" content="Playproof">
    <link rel="canonical" href="${addressOf(key)}">
    ${SITE_LANGUAGES.map(
      (each) => markup`<link rel="alternate" hreflang="${each}" href="${addressOf(key, each)}">
    `,
    )}<link rel="alternate" hreflang="x-default" href="${addressOf(key, 'en')}">
    ${openGraph.map(
      ([name, value]) => markup`<meta property="og:${name}" content="${value}">
    `,
    )}<meta name="twitter:card" content="summary_large_image">
    ${base && markup`<link rel="sitemap" type="application/xml" href="${to('sitemap.xml')}">`}
    <link rel="icon" type="image/svg+xml" href="${to(assets.icon)}">
    <link rel="stylesheet" href="${to(assets.style)}">
    <script defer src="${to(assets.script)}"></script>
    <script type="application/ld+json">${scriptJson(graph)}</script>
    </head>`;
}

function languageSwitch({ key, language, words, to }: Place): Markup {
  const links = SITE_LANGUAGES.map(
    (each) =>
      markup`<a href="${to(pagePath(key, each))}" hreflang="${each}" lang="${each}"${
        each === language && markup` aria-current="page"`
      }><span class="code" aria-hidden="true">${each}</span><span class="name">${LANGUAGES[each]}</span></a>`,
  );
  return markup`<nav class="languages" aria-label="${words.language}">${links}</nav>`;
}

export function writePage(place: Place, page: Page): string {
  const { site, language, words, toPage } = place;
  const { pack } = site;
  const credit = [pack.author && words.by(pack.author), pack.license].filter(Boolean);
  return markup`<!DOCTYPE html>
    <html lang="${language}" data-pack="${pack.id}">
    ${headOf(place, page)}
    <body>
    <div class="site">
    <header class="bar">
    <a class="skip" href="#content">${words.skip}</a>
    <a class="home" href="${toPage(CATALOGUE)}">${nameOf(pack, place)}</a>
    ${languageSwitch(place)}
    </header>
    <main id="content">
    ${page.main}
    </main>
    <footer class="foot">
    <p>${nameOf(pack, place)}${credit.map((each) => markup` · <bdi>${each}</bdi>`)}</p>
    <p data-unsaved hidden>${words.unsaved}</p>
    <button type="button" data-forget="${words.confirmForget}" hidden>${words.forget}</button>
    <p>${words.madeWith}</p>
    </footer>
    </div>
    ${page.overlay}
    </body>
    </html>
    `.source;
}

/** Credit, in schema.org's words. */
export const creditOf = ({ author, license, remixedFrom }: Named): Record<string, unknown> => ({
  author: author ? { '@type': 'Person', name: author } : undefined,
  license: license ? { '@type': 'CreativeWork', name: license } : undefined,
  isBasedOn: remixedFrom ? { '@type': 'CreativeWork', name: remixedFrom } : undefined,
});
