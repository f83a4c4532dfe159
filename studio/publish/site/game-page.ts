// The page of a level, of a board, and of endless mode.
import { TICKS_PER_SECOND } from '../../engine/level/physics';
import type { Publication, PublishedItem } from '../publication';
import { bestTime, cardOf, doneMark, pictureOf, PLAY_ICON, rankOf } from './cards';
import { BLANK, type CarriedGame } from './carried';
import { authored, creditOf, nameOf, type Page, type Place } from './frame';
import { howToPlay } from './how-to-play';
import { markup, scriptJson, type Content, type Markup } from './markup';
import { CATALOGUE, nameIn, textIn, type Game } from './plan';
import { WORDS, type SiteWords } from './words';

type Origin = Pick<Publication, 'studioUrl' | 'addresses'>;

const overlayOf = (name: string, carried: CarriedGame, { words, toPage }: Place): Markup =>
  markup`<dialog id="play" class="site-overlay" aria-label="${name}" data-close="${words.close}" data-next="${words.next}" data-all="${words.all}" data-catalogue="${toPage(CATALOGUE)}" data-loading="${words.loading}" data-failed="${words.notLoaded}"></dialog>
    <script type="application/json" id="playproof-game">${scriptJson(carried)}</script>`;

/** Each theme once. */
function looksOf(items: readonly PublishedItem[], { site, to }: Place): CarriedGame['looks'] {
  const looks = items.flatMap((item): CarriedGame['looks'] => {
    const script = site.assets.lookOf(item);
    return script ? [[item.document.theme ?? '', to(script)]] : [];
  });
  return [...new Map(looks)];
}

function factsOf({ site, language, addressOf }: Place, genre: string): Record<string, unknown> {
  const isPartOf = {
    '@type': 'CollectionPage',
    name: nameIn(site.pack, language),
    url: addressOf(CATALOGUE),
  };
  return { '@type': 'VideoGame', genre, gamePlatform: 'Web browser', applicationCategory: 'Game', isPartOf };
}

/** The picture is a second way to press Play, for a pointer. */
const stageOf = (place: Place, name: string, pitch: Content): Markup =>
  markup`<div class="feature" data-game="${place.key}">
    <div class="poster" data-poster>${pictureOf(place.key, 'large', place, place.words.pictureOf(name))}<span class="glyph" data-script hidden>${PLAY_ICON}</span>${doneMark(place)}</div>
    <div class="pitch">
    ${pitch}
    <noscript><p class="credit">${place.words.needsScript}</p></noscript>
    </div>
    </div>`;

function proofOf({ document, witness }: Game, words: SiteWords): string | undefined {
  if (document.kind === 'board') return document.goal && words.solvedIn(document.goal.within);
  const ticks = witness?.inputs.reduce((sum, input) => sum + ('ticks' in input ? input.ticks : 0), 0);
  return ticks ? words.wonIn(ticks / TICKS_PER_SECOND) : undefined;
}

function aboutOf(game: Game, credit: Game['document'], words: SiteWords): Content {
  const rows = [
    [words.author, credit.author],
    [words.license, credit.license],
    [words.remixedFrom, credit.remixedFrom],
    [words.proof, proofOf(game, words)],
  ].flatMap(([term, value]) => (value ? markup`<dt>${term}</dt><dd><bdi>${value}</bdi></dd>` : []));
  return rows.length > 0 && markup`<section class="panel"><h2>${words.about}</h2><dl>${rows}</dl></section>`;
}

function neighboursOf(at: number, place: Place): Content {
  const { site, words, toPage } = place;
  const labels = new Map([
    [at - 1, words.previous],
    [at + 1, words.next],
  ]);
  const first = Math.max(0, Math.min(at - 1, site.games.length - 5));
  const cards = site.games
    .slice(first, first + 5)
    .flatMap((game, index) => (first + index === at ? [] : cardOf(game, place, labels.get(first + index))));
  return (
    cards.length > 0 &&
    markup`<section class="shelf">
      <div class="heading"><h2>${words.neighbours}</h2><a href="${toPage(CATALOGUE)}">${words.all}</a></div>
      <ul class="tiles">${cards}</ul>
      </section>`
  );
}

export function gamePage(place: Place, at: number, { studioUrl, addresses }: Origin): Page {
  const { site, words, language, to, toPage } = place;
  const { pack, games, assets } = site;
  const game = games[at];
  const { key, document, library, group } = game;
  const [name, packName] = [nameIn(document, language), nameIn(pack, language)];
  const hasNamesake = games.some((other) => other !== game && nameIn(other.document, language) === name);
  // A guest's work is not under the pack's licence unless it says so.
  const isPacks = !document.author || document.author === pack.author;
  const credit = isPacks ? { author: pack.author, license: pack.license, ...document } : document;
  const brief = authored(document.brief, language);
  const pitch = markup`<p class="label"><a href="${toPage(CATALOGUE)}#${group}" data-group="${group}">${words.groups[group]}</a><span>${rankOf(game, place)}</span></p>
    <h1>${nameOf(document, place)}</h1>
    ${credit.author && markup`<p class="credit">${words.by(credit.author)}</p>`}${brief && markup`<p class="lead">${brief}</p>`}
    <p class="choices" data-script hidden><a class="action main" href="#play" data-play data-again="${words.playAgain}">${PLAY_ICON}<span>${words.play}</span></a>${bestTime(place)}</p>`;
  const carried: CarriedGame = {
    item: { key, document, library },
    scripts: assets.scriptsFor(document, language).map(to),
    looks: looksOf([game], place),
    next: games[at + 1] && toPage(games[at + 1].key),
    ...{ studioUrl, addresses },
  };
  return {
    title: `${words.playTitle(name)}${hasNamesake ? ` (${rankOf(game, place)})` : ''} · ${packName}`,
    heading: name,
    description: textIn(document.brief, language).text || words.gameDescription(name, packName),
    facts: {
      ...factsOf(place, document.kind === 'level' ? 'Platform game' : 'Board game'),
      ...creditOf(credit),
    },
    main: [
      stageOf(place, name, pitch),
      markup`<div class="panels">${howToPlay(document, words)}${aboutOf(game, credit, words)}</div>`,
      neighboursOf(at, place),
    ],
    overlay: overlayOf(name, carried, place),
  };
}

/** `sample` is the generated level that its picture shows. */
export function endlessPage(place: Place, sample: PublishedItem['document'], { studioUrl }: Origin): Page {
  const { site, words, language, to } = place;
  const pitch = markup`<h1>${words.endless}</h1>
    <p class="lead">${words.endlessBrief}</p>
    <p class="choices" data-script hidden><a class="action main" href="#play" data-play data-again="${words.resume}">${PLAY_ICON}<span>${words.play}</span></a>
    <button type="button" class="action" data-new-run hidden>${words.newRun}</button></p>
    <p class="best" data-deepest="${words.deepest(BLANK)}" hidden></p>`;
  const about = markup`<section class="panel"><h2>${words.about}</h2><p>${words.endlessShare}</p></section>`;
  const carried: CarriedGame = {
    rankName: words.levelNumber(BLANK),
    rewordings: (['orbs', 'spring', 'turn'] as const).map((key) => [
      WORDS.en.generated[key],
      words.generated[key],
    ]),
    scripts: site.assets.scriptsFor(sample, language).map(to),
    looks: looksOf(
      site.games.filter(({ swatches }) => swatches),
      place,
    ),
    ...{ studioUrl, addresses: [] },
  };
  return {
    title: `${words.endless} · ${nameIn(site.pack, language)}`,
    heading: words.endless,
    description: words.endlessBrief,
    facts: factsOf(place, 'Platform game'),
    main: [
      stageOf(place, words.endless, pitch),
      markup`<div class="panels">${howToPlay(sample, words)}${about}</div>`,
    ],
    overlay: overlayOf(words.endless, carried, place),
  };
}
