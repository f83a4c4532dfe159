// The brushes of a ruleset, from its declaration alone.
import type { Art } from '../../../engine/board/snapshot';
import type { RulesetInfo } from '../../../engine/registry/ruleset';
import type { Paint } from '../edits/stroke';
import { strings } from '../strings';

export interface Tool {
  id: string;
  title: string;
  group: 'view' | 'pieces' | 'cells' | 'dice';
  /** None, for the hand that moves the view. */
  paint?: Paint;
  art?: Art;
}

export function toolsOf({ art, brushes, terrains, hasDice }: RulesetInfo): Tool[] {
  const pieces = brushes.map((brush, index): Tool => ({
    id: `${brush.art} ${index}`,
    title: art[brush.art].title,
    group: 'pieces',
    paint: { type: 'piece', brush },
    art: art[brush.art],
  }));
  const cells = Object.entries(terrains).map(([letter, key]): Tool => ({
    id: `terrain ${key}`,
    title: art[key].title,
    group: 'cells',
    paint: { type: 'terrain', letter },
    art: art[key],
  }));
  const dice = (hasDice ? [1, 2, 3, 4, 5, 6] : []).map((number): Tool => ({
    id: `die ${number}`,
    title: strings.die(number),
    group: 'dice',
    paint: { type: 'die', number },
  }));
  const lift: Tool = { id: 'lift', title: strings.lift, group: 'pieces', paint: { type: 'lift' } };
  return [
    { id: 'pan', title: strings.pan, group: 'view' },
    ...cells,
    { id: 'erase', title: strings.erase, group: 'cells', paint: { type: 'erase' } },
    ...dice,
    ...(pieces.length > 0 ? [...pieces, lift] : []),
  ];
}

/** Until one is chosen: the first terrain, or the first piece where there is only one terrain. */
export function chosenTool(info: RulesetInfo, id: string | undefined): Tool {
  const tools = toolsOf(info);
  const firstPiece = Object.keys(info.terrains).length === 1 && tools.find(({ group }) => group === 'pieces');
  return tools.find((tool) => tool.id === id) ?? (firstPiece || tools[1]);
}

/** What the right button does in its place. */
export const eraserFor = ({ type }: Paint): Paint => ({
  type: type === 'piece' || type === 'lift' ? 'lift' : 'erase',
});

export const hasTwoSides = ({ art, brushes }: RulesetInfo): boolean =>
  new Set(brushes.flatMap((brush) => art[brush.art].side ?? [])).size === 2;
