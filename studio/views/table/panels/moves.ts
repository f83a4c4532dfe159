import type { BoardInput, ListedMove } from '../../../engine/board/protocol';
import { element, setAttribute, setText } from '../../play/element';
import type { Game } from '../dealer';
import { strings } from '../strings';
import { button, iconButton, redrawer, select, setHidden, setUsable } from './controls';
import { icon } from './icons';
import { moveRows, type Line, type MoveRow } from './move-rows';
import type { Panel, PanelHost } from './panel';

const AUTOPLAY_MS = 900;
const CONFIRM_MS = 4000;
/** Rows on each side of the one shown. A walk through a large world has thousands. */
const ROWS_NEAR = 200;

const hasNext = ({ moves, update }: Pick<Game, 'moves' | 'update'>): boolean =>
  moves.some(({ after, isMain }) => after === update.shown && (isMain || update.isExploring));

export function movesPanel({ table }: PanelHost): Panel {
  const send = (input: BoardInput): void => void table.send(input);
  const list = element('div', { class: 'pt-list', role: 'group', 'aria-label': strings.moves });
  const notation = element('span');
  const [redrawList, redrawNotation] = [redrawer(list, table.focus), redrawer(notation)];
  let listed: { moves?: readonly ListedMove[]; revision: number } = { revision: 0 };
  let playing: ReturnType<typeof setInterval> | undefined;
  let restartAskedAt = -Infinity;

  const [first, previous, next, last] = (['first', 'previous', 'next', 'last'] as const).map((to) =>
    iconButton(to, strings.steps[to], () => stopAnd({ type: 'step', to })),
  );
  const autoplay = iconButton('pause', strings.autoplay, () => setPlaying(playing === undefined));
  autoplay.classList.add('pt-two-faced');
  autoplay.append(icon('play'));
  const takeBack = iconButton('undo', strings.takeBack, () => stopAnd({ type: 'take-back' }));
  const restart = iconButton('clockwise', strings.restart, () => {
    const { update, moves, board } = table.status;
    const isSure = update?.puzzle || moves.length <= (board?.moves?.length ?? 0) + 2;
    if (isSure || performance.now() - restartAskedAt < CONFIRM_MS) return stopAnd({ type: 'restart' });
    restartAskedAt = performance.now();
    table.tell(strings.confirmRestart);
  });

  const explore = button({ hidden: '' }, () => {
    stopAnd({ type: 'explore', isOn: !table.status.update?.isExploring });
    table.focus();
  });

  function stopAnd(input: BoardInput): void {
    setPlaying(false);
    send(input);
  }

  function setPlaying(isPlaying: boolean): void {
    clearInterval(playing);
    playing = undefined;
    const { moves, update } = table.status;
    if (isPlaying && update && moves.length > 0) {
      send({ type: 'step', to: hasNext({ moves, update }) ? 'next' : 'first' });
      playing = setInterval(() => {
        const now = table.status;
        if (hasNext({ moves: now.moves, update: now.update! })) send({ type: 'step', to: 'next' });
        else setPlaying(false);
      }, AUTOPLAY_MS);
    }
    setAttribute(autoplay, 'aria-pressed', playing !== undefined);
  }

  const typed = element('input', {
    ...{ class: 'pt-typed', 'aria-label': strings.typeMove, placeholder: strings.typeMove },
    ...{ autocomplete: 'off', autocapitalize: 'none', spellcheck: 'false', enterkeyhint: 'go' },
  });
  typed.addEventListener('keydown', async (event) => {
    if (event.key === 'Escape') {
      event.stopPropagation();
      typed.value = '';
      table.focus();
    }
    const action = typed.value.trim();
    if (event.key !== 'Enter' || !action) return;
    typed.value = '';
    await table.send({ type: 'play', action });
    // A refused move comes back, to be corrected.
    if (table.status.update?.refusal && !typed.value) typed.value = action;
  });

  function drawRows({ moves, update, scene }: Game): HTMLElement[] {
    const { shown, snapshot } = update;
    const isPaired = snapshot.seats.length === 2 && snapshot.shownSeat === undefined;
    const moveButton = ({ id, text, seat }: ListedMove): HTMLElement => {
      const attributes = {
        class: 'pt-move',
        'data-key': `${id}`,
        'data-seat': `${seat}`,
        title: snapshot.seats[seat]?.name ?? '',
      };
      const made = button(
        { ...attributes, 'aria-current': `${id === shown}`, tabindex: id === shown ? '0' : '-1' },
        () => stopAnd({ type: 'go', move: id }),
        text,
      );
      if (!isPaired) made.style.setProperty('--pt-seat', scene.art[snapshot.seats[seat]?.art]?.color ?? '');
      return made;
    };
    const drawLine = (line: Line): HTMLElement =>
      element(
        'span',
        { class: 'pt-line' },
        ...line.map((part) => (Array.isArray(part) ? drawLine(part) : moveButton(part))),
      );
    const drawRow = (row: MoveRow): HTMLElement =>
      element(
        'div',
        { class: isPaired ? 'pt-moves pt-paired' : 'pt-moves' },
        element('span', { class: 'pt-number' }, `${row.number}`),
        ...row.moves.map(moveButton),
        ...row.variations.map(drawLine),
      );
    const holdsShown = (part: Line[number]): boolean =>
      Array.isArray(part) ? part.some(holdsShown) : part.id === shown;
    const rows = moveRows(moves, isPaired);
    const at = rows.findIndex((row) => holdsShown([row.moves, row.variations]));
    return rows.slice(Math.max(0, at - ROWS_NEAR), at + ROWS_NEAR).map(drawRow);
  }

  setPlaying(false);
  return {
    element: element(
      'div',
      { class: 'pt-stack pt-record' },
      element('div', { class: 'pt-row' }, element('span', { class: 'pt-label' }, strings.moves), notation),
      list,
      element(
        'div',
        { class: 'pt-row' },
        element('div', { class: 'pt-cluster' }, first, previous, autoplay, next, last),
        element('div', { class: 'pt-cluster' }, takeBack, restart),
      ),
      element('div', { class: 'pt-row' }, typed, explore),
    ),
    update(game) {
      const { moves, update, ruleset, options, board } = game;
      if (moves !== listed.moves) listed = { moves, revision: listed.revision + 1 };
      const welcome = (): HTMLElement[] => [
        element(
          'p',
          { class: 'pt-quiet' },
          (update.snapshot.trays.length === 0 && ruleset?.hint) || strings.noMoves,
        ),
      ];
      if (
        redrawList([listed.revision, update.shown], () => (moves.length > 0 ? drawRows(game) : welcome()))
      ) {
        const current = list.querySelector<HTMLElement>('[aria-current=true]');
        list.scrollTop = current ? current.offsetTop - list.clientHeight / 2 : 0;
      }
      const notations = ruleset?.notations ?? {};
      redrawNotation([notations, options.notation], () => [
        Object.keys(notations).length > 1 &&
          select(strings.notation, notations, options.notation, (name) =>
            send({ type: 'configure', options: { notation: name } }),
          ),
      ]);
      const hasOwnMoves = moves.length > (board.moves?.length ?? 0);
      for (const control of [first, previous]) setUsable(control, update.shown !== 0);
      for (const control of [next, last]) setUsable(control, hasNext(game));
      setHidden(explore, update.lock !== 'replay' && !update.isExploring);
      setText(explore, update.isExploring ? strings.stopExploring : strings.explore);
      setUsable(autoplay, moves.length > 0);
      setUsable(takeBack, hasOwnMoves && update.lock !== 'replay');
      setUsable(restart, hasOwnMoves);
    },
    reset: () => setPlaying(false),
    dispose: () => clearInterval(playing),
  };
}
