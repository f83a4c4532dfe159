import type { BoardUpdate, Hint } from '../../../engine/board/protocol';
import type { BoardScene, Tray, TrayItem } from '../../../engine/board/snapshot';
import { element, setText } from '../../play/element';
import { strings } from '../strings';
import { costsOf, describeHint } from '../words';
import { button, picture, redrawer, setHidden } from './controls';
import type { Panel, PanelHost } from './panel';

const ITEM_PX = 40;

/** The pending question, the things off the board, and a line about the one that is pointed at or selected. */
export function traysPanel({ table }: PanelHost): Panel {
  const asking = element('div', { class: 'pt-question', role: 'group' });
  const shelves = element('div', { class: 'pt-trays', role: 'group', 'aria-label': strings.trays });
  const caption = element('p', { class: 'pt-about pt-quiet', 'aria-hidden': 'true' });
  const panel = element('div', { class: 'pt-stack' }, asking, shelves, caption);
  const [redrawQuestion, redrawTrays] = [asking, shelves].map((holder) => redrawer(holder, table.focus));
  const pick = (name: string): void => void table.send({ type: 'pick', name });
  const cancel = (): void => void table.send({ type: 'cancel' });
  let howToPlay = '';

  function explain(target?: EventTarget | null): void {
    const item =
      (target as Element | undefined)?.closest('.pt-item') ?? shelves.querySelector('[aria-pressed=true]');
    setText(caption, item?.ariaLabel ?? howToPlay);
  }

  function itemButton(item: TrayItem, scene: BoardScene, hint: Hint | undefined): HTMLElement {
    const { id, label, count, isSpent } = item;
    const art = item.art === undefined ? undefined : scene.art[item.art];
    const isTarget = hint?.type === 'move' || hint?.type === 'push';
    const name = [
      label ?? art?.title ?? id,
      count !== undefined && `× ${count}`,
      isSpent && `(${strings.spent})`,
    ];
    const words = [name.filter(Boolean).join(' '), art?.hint, isTarget && describeHint(hint).join(', ')];
    const costs = costsOf(hint);
    return button(
      {
        class: `pt-item ${art ? '' : 'pt-button'}`,
        'data-key': id,
        'data-hint': isSpent ? 'spent' : (hint?.type ?? 'none'),
        'aria-pressed': String(hint?.type === 'selected'),
        'aria-label': words
          .filter(Boolean)
          .map((part) => String(part).replace(/\.$/, ''))
          .join('. '),
      },
      () => pick(id),
      art ? picture(art, ITEM_PX) : (label ?? id),
      count !== undefined && element('b', { class: 'pt-count' }, `×${count}`),
      costs.length > 0 &&
        element('b', { class: 'pt-cost' }, `−${costs.map((cost) => cost.replace(/ (.).*/, '$1')).join(' ')}`),
    );
  }

  function shelf({ title, items }: Tray, scene: BoardScene, hints: readonly Hint[]): HTMLElement {
    const buttons = items.map((item) =>
      itemButton(
        item,
        scene,
        hints.find(({ name }) => name === item.id),
      ),
    );
    return element(
      'div',
      { class: 'pt-tray', role: 'group', 'aria-label': title },
      element('span', { class: 'pt-label', 'aria-hidden': 'true' }, title),
      element(
        'div',
        { class: 'pt-items' },
        ...buttons,
        items.length === 0 && element('span', { class: 'pt-quiet' }, strings.emptyTray),
      ),
    );
  }

  function ask({ prompt, options }: NonNullable<BoardUpdate['question']>): HTMLElement[] {
    asking.ariaLabel = prompt;
    const answers = options.map(({ name, label }) => button({ 'data-key': name }, () => pick(name), label));
    return [
      element(
        'div',
        { class: 'pt-row' },
        element('b', {}, prompt),
        button({ 'data-key': 'cancel' }, cancel, strings.cancel),
      ),
      element('div', { class: 'pt-actions' }, ...answers),
    ];
  }

  shelves.addEventListener('pointerover', ({ target }) => explain(target));
  shelves.addEventListener('focusin', ({ target }) => explain(target));
  shelves.addEventListener('pointerleave', () => explain());
  panel.addEventListener('keydown', ({ key }) => key === 'Escape' && cancel());
  return {
    element: panel,
    update({ scene, ruleset, update: { snapshot, question, hints } }) {
      const { trays } = snapshot;
      howToPlay = ruleset?.hint ?? '';
      setHidden(panel, trays.length === 0 && !question);
      setHidden(asking, !question);
      if (redrawQuestion(question ?? null, () => (question ? ask(question) : [])) && question)
        asking.scrollIntoView({ block: 'nearest' });
      if (redrawTrays([trays, hints], () => trays.map((tray) => shelf(tray, scene, hints)))) explain();
    },
  };
}
