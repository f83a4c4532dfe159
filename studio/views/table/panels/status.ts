import type { BoardInput } from '../../../engine/board/protocol';
import { element } from '../../play/element';
import { isLarge } from '../../table-view';
import { strings } from '../strings';
import { button, redrawer } from './controls';
import type { Panel, PanelHost } from './panel';

/** The goal, whose turn it is or the result, and the way out of a replay, a variation or an ending. */
export function statusPanel({ table }: PanelHost): Panel {
  const panel = element('div', { class: 'pt-status' });
  const redraw = redrawer(panel, table.focus);
  const action = (label: string, input: BoardInput, style = ''): HTMLElement =>
    button({ class: `pt-button ${style}`, 'data-key': label }, () => void table.send(input), label);
  const quiet = (text: string | false | undefined): HTMLElement | false =>
    !!text && element('p', { class: 'pt-quiet' }, text);

  return {
    element: panel,
    update({ update: { puzzle, lock, isExploring, snapshot, ending }, ruleset, scene, board }) {
      const result = puzzle && puzzle.result !== 'open' ? puzzle.result : undefined;
      const isOver = lock === 'game-over' && !isExploring;
      const headline = result ? strings.results[result] : snapshot.status;
      const left = puzzle && !result && strings.turnsLeft(puzzle.turnsLeft, ruleset?.turnNoun ?? 'move');
      const state = isExploring ? strings.variation : lock && !isOver && strings.locks[lock];
      const isRecord = !puzzle && Boolean(board.moves?.length);
      const keys = isLarge(scene) && snapshot.focus && strings.heroKeys;
      redraw([puzzle, headline, state, isOver, isRecord, keys], () => {
        panel.dataset.result = result ?? (ending ? 'over' : 'open');
        const actions = [
          lock === 'replay' && action(strings.explore, { type: 'explore', isOn: true }),
          lock === 'replay' && action(strings.toLatest, { type: 'step', to: 'last' }),
          isExploring && action(strings.stopExploring, { type: 'explore', isOn: false }),
          isOver &&
            !isRecord &&
            action(
              result === 'failed' ? strings.retry : strings.playAgain,
              { type: 'restart' },
              'pt-primary',
            ),
        ];
        return [
          puzzle && element('p', { class: 'pt-goal' }, puzzle.title),
          element(
            'div',
            { class: 'pt-row' },
            element('p', { class: 'pt-headline' }, headline),
            quiet([state, left].filter(Boolean).join(' · ')),
          ),
          quiet(keys),
          actions.some(Boolean) && element('div', { class: 'pt-actions' }, ...actions),
        ];
      });
    },
  };
}
