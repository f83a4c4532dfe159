// The pieces that the catalogue and a game's page share.
import { BLANK } from './carried';
import { authored, nameOf, type Place } from './frame';
import { markup, type Content, type Markup } from './markup';
import { PICTURE_SIZES } from './pictures/sizes';
import { picturePath, type Game } from './plan';

export const PLAY_ICON = markup`<svg viewBox="0 0 24 24" aria-hidden="true"><path d="M7 4.5v15L20 12z" fill="currentColor"/></svg>`;

export const rankOf = ({ group, rank }: Game, { words }: Place): string =>
  (group === 'puzzles' ? words.puzzleNumber : group === 'boards' ? words.boardNumber : words.levelNumber)(
    rank,
  );

/** One that is `large` is at the top of its page, and is not put off. */
export function pictureOf(key: string, size: 'small' | 'large', { to }: Place, alt = ''): Markup {
  const { w, h } = PICTURE_SIZES[size];
  const loading = size === 'small' ? 'lazy' : 'eager';
  return markup`<img src="${to(picturePath(key, size))}" width="${w}" height="${h}" loading="${loading}" alt="${alt}">`;
}

/** Hidden until the script finds that the game has been won. */
export const doneMark = ({ words }: Place): Markup =>
  markup`<span class="done" data-done hidden>${words.done}</span>`;

export const bestTime = ({ words }: Place): Markup =>
  markup`<span class="best" data-best="${words.best(BLANK)}" hidden></span>`;

export function cardOf(game: Game, place: Place, label: Content = rankOf(game, place)): Markup {
  const { key, document } = game;
  const brief = authored(document.brief, place.language);
  const isGuest = !!document.author && document.author !== place.site.pack.author;
  return markup`<li class="tile" data-game="${key}">
    ${pictureOf(key, 'small', place)}
    <h3><a href="${place.toPage(key)}">${nameOf(document, place)}</a></h3>
    <p class="label"><span>${label}</span>${bestTime(place)}</p>
    ${brief && markup`<p class="blurb">${brief}</p>`}${isGuest && markup`<p class="credit">${place.words.by(document.author!)}</p>`}${doneMark(place)}
    </li>`;
}
