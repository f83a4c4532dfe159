import { allowedBy } from '../../engine/level/levers';
import type { PublishedItem } from '../publication';
import { markup, type Markup } from './markup';
import type { SiteWords } from './words';

type Row = [keys: string[], control: keyof SiteWords['controls']];

/** Letters are those of a QWERTY keyboard. The game itself shows the player's own. */
function rowsOf(document: PublishedItem['document'], { space }: SiteWords): Row[] {
  if (document.kind === 'board')
    return [
      [['←', '↑', '↓', '→'], 'cursor'],
      [[space], 'pick'],
    ];
  const { pickWindow, movePane, flipScheme, turn } = allowedBy(document);
  const rows: (Row | false)[] = [
    [['←', '→'], 'move'],
    [[space, '↑'], 'jump'],
    pickWindow && [['I', 'J', 'K', 'L'], 'resize'],
    movePane && [['I', 'J', 'K', 'L'], 'pane'],
    flipScheme && [['F'], 'scheme'],
    turn !== 'never' && [['Q', 'E'], 'turn'],
    [['Z'], 'rewind'],
    [['R'], 'retry'],
  ];
  return rows.filter((row) => row !== false);
}

export const howToPlay = (document: PublishedItem['document'], words: SiteWords): Markup =>
  markup`<section class="panel"><h2>${words.howToPlay}</h2>
    <dl>${rowsOf(document, words).map(
      ([keys, control]) =>
        markup`<dt>${keys.map((key) => markup`<kbd>${key}</kbd> `)}</dt><dd>${words.controls[control]}</dd>`,
    )}</dl>
    <p>${document.kind === 'board' ? words.touchBoard : words.touchLevel}</p>
    </section>`;
