import type { Strength } from '../../../engine/board/search/opponent';
import { element } from '../../play/element';
import { strings } from '../strings';
import { redrawer, select, setHidden } from './controls';
import type { Panel, PanelHost } from './panel';

export function opponentPanel({ table }: PanelHost): Panel {
  const panel = element('div', { class: 'pt-row pt-opponent' });
  const redraw = redrawer(panel);
  function oppose(seat: number | undefined, strength: Strength): void {
    const computer =
      seat === undefined ? null : { seat, strength, seed: Math.floor(Math.random() * 2 ** 30) };
    void table.send({ type: 'configure', options: { computer } });
  }
  return {
    element: panel,
    update({ options, update: { canOppose, snapshot } }) {
      const { seat, strength = 'steady' } = options.computer ?? {};
      const names = snapshot.seats.map(({ name }) => name);
      setHidden(panel, !canOppose);
      redraw([names, seat, strength], () => {
        const sides = Object.fromEntries([
          ['', strings.nobody],
          ...names.map((name, index) => [`seat ${index}`, name]),
        ]);
        return [
          element('span', { class: 'pt-quiet', 'aria-hidden': 'true' }, strings.opponent),
          select(strings.opponent, sides, `seat ${seat}`, (side) =>
            oppose(side ? Number(side.slice(5)) : undefined, strength),
          ),
          seat !== undefined &&
            select(strings.strength, strings.strengths, strength, (chosen) =>
              oppose(seat, chosen as Strength),
            ),
        ];
      });
    },
  };
}
