import type { ThemeRuntime } from '../../engine/theme/protocol';
import { FLAT_MAPS, SOLID_MAPS, type Dressing } from '../board-view';
import { paintDressing } from '../board/paint-dressing';
import type { TableViewName } from '../table-view';
import type { DressingRecipes } from './contract';

const SIZES = { theme: 1024, skin: 256 };

/** Paints what one view needs. */
export const paintForView = (
  painter: Pick<ThemeRuntime, 'paint' | 'reliefs'>,
  recipes: DressingRecipes,
  view: TableViewName,
): Promise<Dressing> =>
  paintDressing(painter as ThemeRuntime, recipes, view === '3d' ? SOLID_MAPS : FLAT_MAPS, SIZES);
