import { grammarOf } from '../../languages/grammar';
import { cardOf, pictureOf, PLAY_ICON } from './cards';
import { BLANK } from './carried';
import { authored, creditOf, nameOf, type Page, type Place } from './frame';
import { markup, scriptJson, type Markup } from './markup';
import { ENDLESS, nameIn, textIn, type Game, type Group } from './plan';

/** The first, and two from further on. Levels come before boards, as they fill their pictures. */
function coverOf(games: readonly Game[]): Game[] {
  const levels = games.filter(({ document }) => document.kind === 'level');
  const among = levels.length >= 3 ? levels : games;
  return [...new Set([0, 1, 2].map((third) => among[Math.floor((third * among.length) / 3)]))];
}

function contentsOf({ site, words, language }: Place): string {
  const levels = site.games.filter(({ document }) => document.kind === 'level').length;
  const boards = site.games.length - levels;
  return grammarOf(language).list(
    [levels ? words.levels(levels) : [], boards ? words.boards(boards) : []].flat(),
  );
}

function heroOf(place: Place): Markup {
  const { site, words, language, toPage } = place;
  const { pack, games, hasEndless } = site;
  const brief = authored(pack.brief, language);
  return markup`<div class="hero">
    <div class="pitch">
    <p class="label">${contentsOf(place)}</p>
    <h1>${nameOf(pack, place)}</h1>
    ${pack.author && markup`<p class="credit">${words.by(pack.author)}</p>`}${brief && markup`<p class="lead">${brief}</p>`}
    <p class="choices">
    <a class="action main" href="${toPage(games[0].key)}#play" data-again="${words.resume}">${PLAY_ICON}<span>${words.play}</span></a>
    ${hasEndless && markup`<a class="action" href="${toPage(ENDLESS)}">${words.endless}</a>`}
    </p>
    <p class="progress" data-script hidden><progress max="${games.length}" value="0" aria-label="${words.progress}"></progress>
    <span data-tally="${words.tally(BLANK, games.length)}"></span></p>
    <script type="application/json" id="playproof-order">${scriptJson(games.map(({ key }) => key))}</script>
    </div>
    <div class="cover">${coverOf(games).map(({ key }, at) => pictureOf(key, at ? 'small' : 'large', place))}</div>
    </div>`;
}

const sectionOf = (group: Group, games: readonly Game[], place: Place): Markup =>
  markup`<section class="shelf" id="${group}" data-group="${group}">
    <div class="heading"><h2>${place.words.groups[group]}</h2><span data-tally="${place.words.tally(BLANK, games.length)}"></span></div>
    <ol class="tiles">${games.map((game) => cardOf(game, place))}</ol>
    </section>`;

const endlessBanner = (place: Place): Markup =>
  markup`<section class="banner">
    ${pictureOf(ENDLESS, 'small', place)}
    <div><h2><a href="${place.toPage(ENDLESS)}">${place.words.endless}</a></h2>
    <p>${place.words.endlessBrief}</p>
    <p class="best" data-deepest="${place.words.deepest(BLANK)}" hidden></p></div>
    </section>`;

export function cataloguePage(place: Place): Page {
  const { site, words, language, addressOf } = place;
  const { pack, games, hasEndless } = site;
  const name = nameIn(pack, language);
  const groups = (Object.keys(words.groups) as Group[])
    .map((group) => ({ group, members: games.filter((game) => game.group === group) }))
    .filter(({ members }) => members.length > 0);
  const shortcuts = groups.map(
    ({ group, members }) =>
      markup`<a href="#${group}" data-group="${group}">${words.groups[group]} <span>${members.length}</span></a>`,
  );
  const itemListElement = games.map(({ key, document }, at) => ({
    '@type': 'ListItem',
    ...{ position: at + 1, name: nameIn(document, language), url: addressOf(key) },
  }));
  return {
    title: words.catalogueTitle(name),
    heading: name,
    description: textIn(pack.brief, language).text || words.packDescription(name, contentsOf(place)),
    facts: {
      '@type': 'CollectionPage',
      ...creditOf(pack),
      mainEntity: { '@type': 'ItemList', numberOfItems: games.length, itemListElement },
    },
    main: [
      heroOf(place),
      groups.length > 1 && markup`<nav class="shortcuts" aria-label="${words.sections}">${shortcuts}</nav>`,
      groups.map(({ group, members }) => sectionOf(group, members, place)),
      hasEndless && endlessBanner(place),
    ],
  };
}
