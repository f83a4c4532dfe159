// A static site of a pack. It runs in Node and in the browser.
import type { ExportedFile } from '../../engine/registry/exporter';
import { generateLevel } from '../../hosts/generator';
import { PublishError, type Publication, type PublishedItem } from '../publication';
import { gatherAssets } from './assets';
import { readBase } from './base';
import { cataloguePage } from './catalogue';
import { checkSite } from './check';
import { placeOf, writePage, type Page, type Place, type Site } from './frame';
import { endlessPage, gamePage } from './game-page';
import type { SiteHost } from './host';
import { inventoryOf } from './inventory';
import { drawPictures } from './pictures';
import { CATALOGUE, createClaims, ENDLESS, pagePath, planSite } from './plan';
import { sitemapFiles } from './sitemap';
import { SITE_LANGUAGES } from './words';

export type { SiteHost };

const MOST_FAULTS_TOLD = 10;

/** The level in the picture of endless mode, which wears the pack's themes. */
const endlessSample = ({ items }: Publication): PublishedItem => ({
  document: generateLevel(1, 5),
  swatches: items.findLast(({ swatches }) => swatches)?.swatches,
  library: [],
});

function writePages(site: Site, publication: Publication, sample: PublishedItem): ExportedFile[] {
  const makers = new Map<string, (place: Place) => Page>([[CATALOGUE, cataloguePage]]);
  site.games.forEach(({ key }, at) => makers.set(key, (place) => gamePage(place, at, publication)));
  if (site.hasEndless) makers.set(ENDLESS, (place) => endlessPage(place, sample.document, publication));
  const claim = createClaims();
  const pages = SITE_LANGUAGES.flatMap((language) =>
    [...makers].map(([key, make]) => {
      const place = placeOf(site, key, language);
      const page = make(place);
      // A name may happen to spell another page's title.
      const title = claim((count) => (count > 1 ? `${page.title} (${count})` : page.title));
      return { name: pagePath(key, language), contents: writePage(place, { ...page, title }) };
    }),
  );
  return [...pages, ...(site.base ? sitemapFiles(site.base, [...makers.keys()]) : [])];
}

/** With no `base` there is no sitemap, and every address is relative. Throws a `PublishError`. */
export async function buildSite(
  publication: Publication,
  host: SiteHost,
  options: { base?: string },
): Promise<ExportedFile[]> {
  const base = options.base ? readBase(options.base) : undefined;
  if (publication.items.length === 0) throw new PublishError('A site needs at least one level or board.');
  const plan = planSite(publication, base);
  const sample = endlessSample(publication);
  const assets = await gatherAssets(publication, host);
  const { files: pictures, shareImages } = await drawPictures(plan, sample, host);
  const pages = writePages({ ...plan, assets, shareImages }, publication, sample);
  const files = [...pages, ...assets.files, ...pictures];
  const faults = checkSite(files, base);
  if (faults.length === 0) return [...files, inventoryOf(files)];
  const untold = faults.length - MOST_FAULTS_TOLD;
  throw new PublishError(
    [
      'The site failed its own check. That is a fault in Playproof, and not in your documents:',
      ...faults.slice(0, MOST_FAULTS_TOLD),
      ...(untold > 0 ? [`…and ${untold} more.`] : []),
    ].join('\n'),
  );
}
