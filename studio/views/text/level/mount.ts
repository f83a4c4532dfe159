import { pickBlock } from '../../canvas/hit-test';
import type { MountView, Picture } from '../../level-view';
import { element, setAttribute } from '../../play/element';
import { pointIn } from '../../sight';
import { createCopyButton } from '../copy-button';
import { Screen } from '../screen';
import { levelDiagramOf, levelText } from './diagram';
import { LegendPanel } from './legend-panel';
import '../terminal.css';
import './level.css';

/** The least that a block measures to a pointer, in the world's px: its characters may lie half a row off. */
const POINTER_TARGET = 30;

export const mountTextView: MountView = (container) => {
  // Read aloud, thousands of signs that change on every frame would be noise.
  const grid = new Screen({ class: 'pp-text-grid', 'aria-hidden': 'true' });
  const legend = new LegendPanel();
  const copy = createCopyButton(() => (shown ? levelText(shown) : ''), grid.element);
  const root = element(
    'div',
    { class: 'pp-text pp-text-level' },
    element('div', { class: 'pp-text-upright' }, grid.element),
    element('div', { class: 'pp-text-upright pp-text-tools' }, legend.element, legend.toggle, copy),
  );
  container.append(root);
  let shown: Picture | undefined;

  return {
    draw(picture) {
      shown = picture;
      const diagram = levelDiagramOf(picture);
      const { quarter } = diagram.lattice;
      const { x, y, w, h } = diagram.part;
      setAttribute(root, 'style', `--columns:${w};--rows:${h};--quarter:${quarter}`);
      // Not by a custom property, which would restyle every span at each step of a pan.
      grid.element.style.translate = `${(-100 * x) / w}% ${(-100 * y) / h}%`;
      setAttribute(root, 'data-sideways', quarter % 2 === 1);
      setAttribute(root, 'data-scheme', picture.snapshot.scheme);
      grid.show(diagram.lines);
      legend.show(diagram.legend, diagram.clearShare);
    },
    blockAt(x, y) {
      if (!shown) return undefined;
      return pickBlock(shown, pointIn(shown, x, y), POINTER_TARGET);
    },
    busy: false,
    dispose() {
      shown = undefined;
      legend.dispose();
      root.remove();
    },
  };
};
