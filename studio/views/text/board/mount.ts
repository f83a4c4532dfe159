import { hexAt, hexKey, ROW_HEIGHT, type Hex } from '../../../engine/board/hex';
import type { Point } from '../../../engine/maths/geometry';
import { element, setAttribute, setText } from '../../play/element';
import type { MountTableView, TablePicture } from '../../table-view';
import { createCopyButton } from '../copy-button';
import { legendLines } from '../legend';
import { Screen } from '../screen';
import { STRINGS } from '../strings';
import { diagramOf, diagramText } from './diagram';
import { halfPitch, placeOf, type Page } from './page';
import { listenForTaps } from './taps';
import '../terminal.css';
import './board.css';

/** The legend has a line for so many kinds of thing that the ruleset could show. */
const ARTS_A_LINE = 4;
const MOST_LEGEND_LINES = 4;

export const mountTextTable: MountTableView = (container, listener) => {
  const board = new Screen({ class: 'pp-text-cells', role: 'group', 'aria-label': STRINGS.board });
  const ejected = new Screen({ class: 'pp-text-ejected' });
  const legend = new Screen({ class: 'pp-text-legend', role: 'group', 'aria-label': STRINGS.legend });
  const status = element('div', { class: 'pp-text-status' });
  const notice = element('div', { class: 'pp-text-notice' });
  const field = element('div', { class: 'pp-text-field' }, board.element);
  const copy = createCopyButton(() => (shown ? diagramText(shown.picture) : ''), board.element);
  const terminal = element(
    'div',
    { class: 'pp-text-terminal' },
    element('div', { class: 'pp-text-bar' }, status, copy),
    field,
    legend.element,
    element('div', { class: 'pp-text-bar' }, ejected.element, notice),
  );
  const root = element('div', { class: 'pp-text pp-text-table', 'aria-busy': 'true' }, terminal);
  container.append(root);

  let shown: { picture: TablePicture; page: Page } | undefined;
  let hovered: Element | null = null;

  /** In client px: the middle of the cell 0, 0, and the distances to the next cell and the next row. */
  function measure(page: Page): Point & { pitch: number; line: number } {
    const { left, top, width, height } = board.element.getBoundingClientRect();
    const [advance, line] = [width / page.columns, height / page.rows];
    const { column, row } = placeOf(page, { q: 0, r: 0 });
    const pitch = 2 * halfPitch(page) * advance;
    return { x: left + (column + page.cellWidth / 2) * advance, y: top + (row + 0.5) * line, pitch, line };
  }

  /** A cell's target is its whole hexagon, gaps and all, so the characters need no padding. */
  function cellAt(point: Point): Hex | undefined {
    if (!shown) return undefined;
    const { x, y, pitch, line } = measure(shown.page);
    const { q, r } = hexAt((point.x - x) / pitch, ((point.y - y) / line) * ROW_HEIGHT);
    return shown.page.cells.find((cell) => cell.q === q && cell.r === r);
  }

  function hover(cell: Hex | undefined): void {
    hovered?.removeAttribute('data-hovered');
    hovered = cell ? board.element.querySelector(`[data-cell="${hexKey(cell)}"]`) : null;
    hovered?.setAttribute('data-hovered', '');
  }

  field.addEventListener('pointermove', ({ clientX: x, clientY: y, pointerType, buttons }) =>
    hover(pointerType === 'touch' || buttons || shown?.picture.readOnly ? undefined : cellAt({ x, y })),
  );
  field.addEventListener('pointerleave', () => hover(undefined));
  listenForTaps(field, {
    cellWidth: () => shown?.page.cellWidth ?? 1,
    tap(point) {
      const cell = cellAt(point);
      if (cell) listener.tap(cell);
    },
  });

  return {
    // Text is the same under every theme.
    dress() {},
    draw(picture) {
      const diagram = diagramOf(picture);
      const { page } = diagram;
      const before = shown;
      shown = { picture, page };
      const arts = Object.keys(picture.scene.art).length;
      const legendRoom = Math.min(MOST_LEGEND_LINES, Math.ceil(arts / ARTS_A_LINE));
      root.style.cssText = `--columns:${page.columns};--rows:${page.rows};--cell:${page.cellWidth};--legend:${legendRoom}`;
      board.show(diagram.lines);
      ejected.show([diagram.ejected]);
      legend.show(legendLines(diagram.legend));
      setText(status, (status.title = picture.snapshot.status));
      setText(notice, (notice.title = picture.readOnly ? STRINGS.readOnly(picture.readOnly) : ''));
      setAttribute(root, 'data-wide', page.cellWidth > 1);
      setAttribute(root, 'aria-busy', false);
      const isNewWindow =
        before?.picture.scene !== picture.scene ||
        JSON.stringify(before.page.window) !== JSON.stringify(page.window);
      if (page.window && isNewWindow) listener.look(page.window);
    },
    cellAt,
    pointOf({ q, r }) {
      if (!shown) return { x: 0, y: 0 };
      const { x, y, pitch, line } = measure(shown.page);
      return { x: x + (q + r / 2) * pitch, y: y + r * line };
    },
    dispose() {
      shown = undefined;
      root.remove();
    },
  };
};
