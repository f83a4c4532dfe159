// All that calls a layer type sits behind this interface. Only plain data crosses it.
import type { Finding } from '../finding';
import type { LayerInfo } from '../registry/layer';
import type { SkinDocument, ThemeDocument } from './document';
import type { MapName, Maps, Pixels } from './paint/painter';
import type { Relief } from './paint/relief';
import type { Recipe } from './recipe';
import type { Thresholds } from './verdict/thresholds';

export type RecipeDocument = ThemeDocument | SkinDocument;

/** Every document in it has passed its schema. */
export interface Trial {
  document: RecipeDocument;
  /** For `createLibrary`: the pack's documents, then the built-ins. */
  library: readonly RecipeDocument[];
  /** What it must not look like. Not itself. A message names one by its id, and by its `file` if it has one. */
  neighbours: readonly {
    document: RecipeDocument;
    file?: string;
    /** To look like it is never more than a warning, since `check` compares only a pack's own. */
    isBuiltIn?: boolean;
  }[];
  /** The pack's. */
  thresholds?: Partial<Thresholds>;
}

/** The calls that paint reject, with the cause, when a layer cannot be painted. */
export interface ThemeRuntime {
  layerTypes(): Promise<LayerInfo[]>;
  /** Each layer's pixels are kept, so a call that changes one layer draws only that one. */
  paint<Name extends MapName>(
    recipe: Recipe,
    size: number,
    names: readonly Name[],
  ): Promise<Pick<Maps, Name>>;
  /** One layer alone, through its mask, on nothing, whatever its opacity and blend. */
  paintLayer(recipe: Recipe, layer: number, size: number): Promise<Pixels>;
  reliefs(recipe: Recipe): Promise<Relief[]>;
  /** Every error and warning that the schema cannot give, by day and by night. It is accepted with no error. */
  judge(trial: Trial): Promise<Finding[]>;
  /** How unlike each neighbour it looks. Null where either cannot be painted. */
  distances(trial: Trial): Promise<(number | null)[]>;
}

export const THEME_METHODS = ['layerTypes', 'paint', 'paintLayer', 'reliefs', 'judge', 'distances'] as const;
