// The map as a canvas to paint on, by pointer and by keyboard.
import { hexKey, type Hex } from '../../../engine/board/hex';
import { mountMap, type MapView } from '../../../views/map';
import { useStudio } from '../../store';
import { nameAt } from '../edits/frame';
import { footprintOf, type Pen } from '../edits/stroke';
import { centreOf } from '../edits/symmetry';
import { strings } from '../strings';
import { BRUSH_SIZES, useBoardStage } from './board-stage-store';
import { SheetView } from './sheet-view';
import { chosenTool, eraserFor } from './tools';

export type BoardCanvas = Pick<MapView, 'dress' | 'fit' | 'dispose'>;

const RIGHT_BUTTON = 2;
const UNDER_BRUSH = '#8478ff';

/** Up and down zigzag, and so keep to one column. */
const STEPS: Record<string, ((cell: Hex) => Hex) | undefined> = {
  ArrowLeft: ({ q, r }) => ({ q: q - 1, r }),
  ArrowRight: ({ q, r }) => ({ q: q + 1, r }),
  ArrowUp: ({ q, r }) => ({ q: q + 1 - (r & 1), r: r - 1 }),
  ArrowDown: ({ q, r }) => ({ q: q - (r & 1), r: r + 1 }),
};

const ignore = (): void => undefined;

function wordsFor(cell: Hex, { scene, snapshot }: SheetView): string {
  const { grid, art, terrains } = scene!;
  const at = cell.q >= 0 && cell.q < grid.width ? cell.r * grid.width + cell.q : -1;
  if (!grid.terrains[at]) return strings.noCell;
  const piece = snapshot!.pieces.find(({ q, r }) => q === cell.q && r === cell.r);
  const terrain = scene!.cells === 'tiles' && art[terrains[String.fromCharCode(grid.terrains[at])]]?.title;
  const die = grid.dice[at] > 0 && strings.die(grid.dice[at]);
  return [nameAt(cell, grid.height), terrain, die, piece && art[piece.art].title].filter(Boolean).join(' · ');
}

export function mountCanvas(host: HTMLElement): BoardCanvas {
  const map = mountMap(host, { tap: ignore, steer: ignore, look: ignore });
  const view = new SheetView(map);
  const listening = new AbortController();
  const { signal } = listening;
  /** Where the brush is, from the grid's first origin, so that it stays put as the grid grows. */
  let brush: { cell: Hex; isByKeyboard: boolean } | undefined;
  let pointerId: number | undefined;
  let isSpaceHeld = false;
  let centre: { of: object; cell: Hex } | undefined;

  const underBrush = (): Hex | undefined =>
    brush && { q: brush.cell.q - view.origin.q, r: brush.cell.r - view.origin.r };

  function penNow(erases = false): Pen | undefined {
    const { tool, size, symmetry, swapsSides } = useBoardStage.getState();
    const paint = view.sheet && !isSpaceHeld && chosenTool(view.sheet.info, tool).paint;
    return paint ? { paint: erases ? eraserFor(paint) : paint, size, symmetry, swapsSides } : undefined;
  }

  function middle(): Hex {
    const sheet = view.sheet!;
    if (centre?.of !== sheet) centre = { of: sheet, cell: centreOf(sheet.grid) };
    return centre.cell;
  }

  function draw(): void {
    const [pen, cell] = [penNow(), underBrush()];
    const cells = pen && cell && !view.stroke ? footprintOf(pen, middle, view.sheet!.info)(cell).flat() : [];
    const washes = new Map(cells.map(({ q, r }) => [hexKey({ q, r }), { q, r, color: UNDER_BRUSH }]));
    const { showsCoordinates, place } = useBoardStage.getState();
    view.draw({
      washes: [...washes.values()],
      cursor: brush?.isByKeyboard ? cell : undefined,
      showsCoordinates,
    });
    map.leaveDrags(pen !== undefined);
    host.toggleAttribute('data-paints', pen !== undefined);
    const words = cell && view.scene ? wordsFor(cell, view) : '';
    if (words !== place) useBoardStage.setState({ place: words });
  }

  function moveBrush(cell: Hex | undefined, isByKeyboard: boolean): void {
    brush = cell && { cell: { q: cell.q + view.origin.q, r: cell.r + view.origin.r }, isByKeyboard };
    if (cell && view.stroke) view.paintTo(cell);
    draw();
  }

  function begin(erases: boolean): boolean {
    const pen = penNow(erases);
    return pen !== undefined && view.begin(pen);
  }

  function end(how: 'finish' | 'cancel'): void {
    pointerId = undefined;
    view[how]();
    draw();
  }

  function press(event: PointerEvent): void {
    host.focus({ preventScroll: true, focusVisible: false } as FocusOptions);
    // A second finger starts a pinch.
    if (view.stroke) return end('cancel');
    const erases = event.button === RIGHT_BUTTON;
    if (!event.isPrimary || !(erases || event.button === 0) || !begin(erases)) return;
    // The map would pan with the right button.
    if (erases) event.stopPropagation();
    host.setPointerCapture((pointerId = event.pointerId));
    moveBrush(map.cellAt(event), false);
  }

  function move(event: PointerEvent): void {
    if (view.stroke && event.pointerId !== pointerId) return;
    const [cell, before] = [map.cellAt(event), underBrush()];
    if (cell && (!before || hexKey(cell) !== hexKey(before))) moveBrush(cell, false);
  }

  function startingCell(): Hex {
    const { x, y, width, height } = host.getBoundingClientRect();
    return underBrush() ?? map.cellAt({ x: x + width / 2, y: y + height / 2 })!;
  }

  /** Returns whether the key was the canvas's. */
  function obey({ key, shiftKey }: KeyboardEvent): boolean {
    const [step, { size }] = [STEPS[key], useBoardStage.getState()];
    if (key === ' ') isSpaceHeld = !view.stroke;
    else if (key === 'Escape' && view.stroke) end('cancel');
    else if (key === '[' || key === ']')
      useBoardStage.setState({
        size: BRUSH_SIZES[BRUSH_SIZES.indexOf(size) + (key === '[' ? -1 : 1)] ?? size,
      });
    else if (!penNow() || pointerId !== undefined) return false;
    else if (step) {
      if (shiftKey && begin(false)) moveBrush(startingCell(), true);
      moveBrush(brush ? step(startingCell()) : startingCell(), true);
    } else if (key === 'Enter' || key === 'Delete' || key === 'Backspace') {
      begin(key !== 'Enter');
      moveBrush(startingCell(), true);
      end('finish');
    } else return false;
    return true;
  }

  function on<Type extends keyof HTMLElementEventMap>(
    type: Type,
    hear: (event: HTMLElementEventMap[Type]) => unknown,
  ): void {
    host.addEventListener(type, hear, { signal, capture: true });
  }
  on('pointerdown', press);
  on('pointermove', move);
  on('pointerup', (event) => event.pointerId === pointerId && end('finish'));
  on('pointercancel', (event) => event.pointerId === pointerId && end('cancel'));
  on(
    'pointerleave',
    ({ target }) => target === host && !view.stroke && !brush?.isByKeyboard && moveBrush(undefined, false),
  );
  on('contextmenu', (event) => event.preventDefault());
  on('keydown', (event) => {
    // AltGr, which some keyboards need for the brackets, arrives as Ctrl with Alt.
    if (event.metaKey || (event.ctrlKey && !event.altKey) || !obey(event)) return;
    event.preventDefault();
    draw();
  });
  on('keyup', ({ key }) => {
    if (key === ' ') isSpaceHeld = false;
    if (key === 'Shift' && pointerId === undefined) view.finish();
    draw();
  });
  on('blur', () => {
    [isSpaceHeld, brush] = [false, brush?.isByKeyboard ? undefined : brush];
    end('finish');
  });

  const stops = [
    useBoardStage.subscribe(({ place }, before) => place === before.place && draw()),
    useStudio.subscribe(({ text, board, boardOutline }, before) => {
      if (text === before.text && boardOutline === before.boardOutline) return;
      view.follow();
      draw();
      if (board && board.ruleset !== before.board?.ruleset) map.fit();
    }),
  ];
  map.setLattice(true);
  view.follow();
  draw();
  return {
    dress: map.dress,
    fit: map.fit,
    dispose() {
      listening.abort();
      stops.forEach((stop) => stop());
      map.dispose();
      useBoardStage.setState({ place: '' });
    },
  };
}
