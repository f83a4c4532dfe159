import type { BoardUpdate } from '../../../engine/board/protocol';
import type { BoardScene, Seat } from '../../../engine/board/snapshot';
import { element } from '../../play/element';
import { strings } from '../strings';
import { button, picture, redrawer } from './controls';
import type { Panel, PanelHost } from './panel';

interface Seating {
  isToMove: boolean;
  isComputer?: boolean;
  /** Where each seat has a board of its own. */
  choice?: { isShown: boolean; show(): void };
}

/** No one, once a game or a puzzle is decided. */
export const moverOf = ({
  toMove,
  ending,
  puzzle,
}: Pick<BoardUpdate, 'toMove' | 'ending' | 'puzzle'>): number | undefined =>
  ending || (puzzle && puzzle.result !== 'open') ? undefined : toMove;

export function seatCard(
  { name, art, score, facts }: Seat,
  scene: BoardScene,
  seating: Seating,
): HTMLElement {
  const { isToMove, isComputer, choice } = seating;
  const contents = [
    picture(scene.art[art], 24),
    element(
      'span',
      { class: 'pt-name' },
      name,
      isComputer && element('small', { class: 'pt-quiet' }, strings.computer),
      isToMove && element('span', { class: 'pt-spoken' }, ` ${strings.toMove} `),
    ),
    element('b', { class: 'pt-score' }, String(score)),
    facts.length > 0 &&
      element(
        'span',
        { class: 'pt-facts' },
        ...facts.map(({ label, value }) => element('span', {}, `${label} `, element('b', {}, String(value)))),
      ),
  ];
  const attributes = { class: 'pt-seat', 'data-to-move': String(isToMove) };
  if (!choice) return element('div', attributes, ...contents);
  const pressed = { 'aria-pressed': String(choice.isShown), title: strings.showSeat(name), 'data-key': name };
  return button({ ...attributes, ...pressed }, choice.show, ...contents);
}

export function seatsPanel({ table }: PanelHost): Panel {
  const panel = element('div', { class: 'pt-seats', role: 'group', 'aria-label': strings.seats });
  const redraw = redrawer(panel);
  const showSeat = (seat: number | null): void => void table.send({ type: 'configure', options: { seat } });
  // A look at a neighbour's board lasts until the next move, so that no one plays on the wrong one.
  let isVisiting = false;
  table.on('movePlayed', () => {
    if (isVisiting) showSeat(null);
    isVisiting = false;
  });
  return {
    element: panel,
    update({ scene, options, update: { snapshot, toMove, ending, puzzle, canOppose } }) {
      const { seats, shownSeat } = snapshot;
      const computer = canOppose ? options.computer?.seat : undefined;
      const mover = moverOf({ toMove, ending, puzzle });
      redraw([seats, shownSeat, toMove, mover, computer], () =>
        seats.map((seat, index) => {
          const show = (): void => {
            isVisiting = index !== toMove;
            showSeat(isVisiting ? index : null);
          };
          return seatCard(seat, scene, {
            isToMove: index === mover && seats.length > 1,
            isComputer: index === computer,
            choice:
              shownSeat === undefined || seats.length < 2
                ? undefined
                : { isShown: index === shownSeat, show },
          });
        }),
      );
    },
  };
}
