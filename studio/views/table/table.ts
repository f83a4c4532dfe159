import { NO_CELL } from '../../engine/board/grid';
import type { Hex } from '../../engine/board/hex';
import type { BoardInput } from '../../engine/board/protocol';
import type { CellWindow } from '../../engine/board/snapshot';
import { messageOf } from '../../engine/wording';
import { DEFAULT_CAMERA } from '../camera';
import { element, setAttribute } from '../play/element';
import { createToast } from '../play/toast';
import { isLarge, type Camera, type TablePicture, type Wash } from '../table-view';
import { TABLE_PARTS, type Table, type TableOptions, type TableStatus } from './contract';
import { Dealer, type Game } from './dealer';
import { createFeedback } from './feedback';
import { pressKey } from './keyboard';
import { createChrome } from './panels/chrome';
import { startBroadcast } from './projector/broadcast';
import { createSettings } from './settings';
import { strings } from './strings';
import { ViewBox } from './view-box';
import { describeCell, describeUpdate } from './words';
import './table.css';

const isOneStep = (from: Game, to: Game): boolean =>
  from.update.shown === to.update.shown ||
  to.moves.some(({ id, after }) => id === to.update.shown && after === from.update.shown) ||
  from.moves.some(({ id, after }) => id === from.update.shown && after === to.update.shown);

const cellHints = ({ grid, update }: Game): TablePicture['hints'] =>
  update.hints.flatMap(({ name, ...hint }) => {
    const cell = grid.cellNamed(name);
    return cell === NO_CELL ? [] : [{ ...grid.hexOf(cell), ...hint }];
  });

/** Holds no rule and no lock: every tap, key and button becomes one input to the runtime. */
export function mountTable(container: HTMLElement, options: TableOptions): Table {
  const { runtime, parts = TABLE_PARTS, load3d, preferences, isBroadcast = true } = options;
  const root = element('div', { class: 'pt-table' });
  const toast = createToast();
  const speech = element('p', { class: 'pt-spoken', 'aria-live': 'polite', 'aria-atomic': 'true' });
  const listeners = new Set<(status: TableStatus) => void>();
  const reducedMotion = matchMedia('(prefers-reduced-motion: reduce)');
  const settings = createSettings(preferences, refresh);
  const feedback = createFeedback(settings);
  const broadcast = isBroadcast ? startBroadcast() : undefined;
  const dealer = new Dealer(runtime, { updated, failed: (failure) => toast.tell(messageOf(failure)) });
  const box = new ViewBox({ tap, steer: setCamera, look, changed: publish, tell: toast.tell }, load3d);

  let camera = DEFAULT_CAMERA;
  let cursor: Hex | undefined;
  let lastTapped: Hex | undefined;
  let washes: readonly Wash[] | undefined;
  let hints: TablePicture['hints'] = [];
  let sight: CellWindow | undefined;
  let isStepping = false;
  let status: TableStatus = { view: box.name, wantedView: box.wanted, camera, moves: [] };

  const send = (input: BoardInput): Promise<void> => dealer.send(input);

  function pick({ q, r }: Hex): Promise<void> | undefined {
    const grid = dealer.game?.grid;
    const cell = grid?.cellAt(q, r) ?? NO_CELL;
    return cell === NO_CELL ? undefined : send({ type: 'pick', name: grid!.nameOf(cell) });
  }

  function tap(cell: Hex): void {
    void pick((lastTapped = cell));
  }

  function look(window: CellWindow): void {
    if (JSON.stringify(window) === JSON.stringify(sight)) return;
    void send({ type: 'configure', options: { window: (sight = window) } });
  }

  function updated(game: Game, before?: Game): void {
    const { update, grid, scene } = game;
    hints = cellHints(game);
    if (!before) {
      if (cursor && grid.cellAt(cursor.q, cursor.r) === NO_CELL) cursor = undefined;
      lastTapped = undefined;
      box.element.ariaDescription = isLarge(scene) ? `${strings.heroKeys} ${strings.keys}` : strings.keys;
      chrome.reset();
      // A view that stays where it is does not say again what it sees.
      if (sight && isLarge(scene)) void send({ type: 'configure', options: { window: sight } });
    }
    draw(before !== undefined && isOneStep(before, game));
    publish();
    feedback.give(update, box.name, game.options.computer?.seat);
    if (update.refusal) toast.tell(update.refusal);
    const selected =
      update.cue === 'select' && cursor ? describeCell(cursor, grid, scene, update) : undefined;
    const news = before && (describeUpdate(update, game.moves) ?? selected);
    if (news) speech.textContent = news;
    for (const detail of update.events)
      root.dispatchEvent(new CustomEvent(detail.type, { detail, bubbles: true }));
  }

  function draw(glides = true): void {
    if (!dealer.game) return;
    const { scene, update } = dealer.game;
    const picture: TablePicture = {
      ...{ scene, hints, cursor, camera, washes },
      snapshot: update.snapshot,
      glides: glides && !reducedMotion.matches,
      showsCoordinates: settings.isOn('coordinates'),
      showsMarks: settings.isOn('marks'),
      gutter: settings.isOn('linedGutter') ? 'lined' : 'exit',
      readOnly: update.lock && strings.locks[update.lock],
    };
    box.draw(picture);
    broadcast?.show(picture, update);
  }

  function publish(): void {
    const { game } = dealer;
    const { board, scene, update, moves = status.moves } = game ?? {};
    status = { view: box.name, wantedView: box.wanted, camera, board, scene, update, moves };
    setAttribute(root, 'data-lock', update?.lock ?? 'none');
    if (game) chrome.update(game, status);
    for (const listener of listeners) listener(status);
  }

  function refresh(): void {
    draw();
    publish();
  }

  function setCamera(next: Camera): void {
    camera = next;
    refresh();
  }

  function moveCursor(cell: Hex | undefined): void {
    const { grid, scene, update } = dealer.game!;
    cursor = cell;
    if (cell) speech.textContent = describeCell(cell, grid, scene, update);
    draw();
  }

  /** A held key repeats faster than the hero's place is known. */
  async function stepHero(to: Hex): Promise<void> {
    if (isStepping) return;
    [isStepping, cursor] = [true, undefined];
    await pick(to);
    isStepping = false;
  }

  const table: Table = {
    element: root,
    get status() {
      return status;
    },
    subscribe(listener) {
      listeners.add(listener);
      return () => void listeners.delete(listener);
    },
    on(type, listener) {
      const hear = (event: Event): void => listener((event as CustomEvent).detail);
      root.addEventListener(type, hear);
      return () => root.removeEventListener(type, hear);
    },
    open: (board, session) => dealer.open(board, session),
    send,
    dress(dressing) {
      box.dress(dressing);
      broadcast?.dress(dressing);
    },
    setView: (view) => box.choose(view),
    setCamera,
    setWashes(next) {
      washes = next;
      draw();
    },
    tell: toast.tell,
    pointOf: (cell) => box.view?.pointOf(cell),
    focus: () => box.element.focus({ preventScroll: true, focusVisible: false } as FocusOptions),
    dispose() {
      listeners.clear();
      dealer.endGame();
      dealer.game = undefined;
      for (const part of [box, feedback, chrome, broadcast]) part?.dispose();
      root.remove();
    },
  };
  const chrome = createChrome({ table, settings, offers3d: load3d !== undefined }, parts);

  Object.assign(box.element, { tabIndex: 0, role: 'application', ariaLabel: strings.board });
  box.element.addEventListener('keydown', (event) => {
    if (!dealer.game) return;
    const { grid, scene, update } = dealer.game;
    const hero = isLarge(scene) ? update.snapshot.focus : undefined;
    pressKey(event, {
      ...{ grid, cursor, hero, moveCursor, stepHero, tap, send },
      start: hero ?? lastTapped,
      hasSelection: update.question !== undefined || update.hints.some(({ type }) => type === 'selected'),
      pointOf: table.pointOf,
      startTyping: chrome.startTyping,
    });
  });
  box.element.addEventListener('pointerdown', () => {
    table.focus();
    if (cursor) moveCursor(undefined);
  });
  // Tiles bear effects that their picture cannot spell out.
  box.element.addEventListener('pointermove', ({ clientX: x, clientY: y, buttons }) => {
    if (!dealer.game || buttons) return;
    const { grid, scene, update } = dealer.game;
    const cell = scene.cells === 'tiles' && !isLarge(scene) ? box.view?.cellAt({ x, y }) : undefined;
    setAttribute(box.element, 'title', cell ? describeCell(cell, grid, scene, update) : '');
  });

  const stage = element('div', { class: 'pt-stage' }, box.element, toast.element);
  const main = element('div', { class: 'pt-main' }, stage, chrome.toolbar);
  root.append(element('div', { class: 'pt-layout' }, main, chrome.side), speech);
  container.append(root);
  if (options.view && (options.view !== '3d' || load3d)) void box.choose(options.view);
  return table;
}
