import { element } from '../../play/element';
import { isLarge } from '../../table-view';
import { strings } from '../strings';
import { button, redrawer } from './controls';
import type { Panel, PanelHost } from './panel';

/** The goal, whose turn it is or the result, and a way to start again. */
export function statusPanel({ table }: PanelHost): Panel {
  const panel = element('div', { class: 'pt-status' });
  const redraw = redrawer(panel, table.focus);
  const restart = (): void => void table.send({ type: 'restart' });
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
        const again = result === 'failed' ? strings.retry : strings.playAgain;
        return [
          puzzle && element('p', { class: 'pt-goal' }, puzzle.title),
          element(
            'div',
            { class: 'pt-row' },
            element('p', { class: 'pt-headline' }, headline),
            quiet([state, left].filter(Boolean).join(' · ')),
          ),
          keys && element('p', { class: 'pt-quiet pt-keys' }, keys),
          isOver && !isRecord && button({ class: 'pt-button pt-primary' }, restart, again),
        ];
      });
    },
  };
}
