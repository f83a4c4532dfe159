// The `playproof/plugin` entry: all that a plugin may import.
export { DIRECTIONS, NO_CELL } from './engine/board/grid';
export { colorAt, fade, shade } from './engine/maths/color';
export { TAU, cos, exp, log, pow, sin } from './engine/maths/elementary';
export { createRandom } from './engine/maths/random';
export { defineAudit } from './engine/registry/audit';
export { TEXTURE_SIZE } from './engine/registry/drawing';
export { defineExporter } from './engine/registry/exporter';
export { defineLayer } from './engine/registry/layer';
export { defineMechanic } from './engine/registry/mechanic';
export { definePlugin } from './engine/registry/plugin';
export { defineRuleset } from './engine/registry/ruleset';

export type { BoardDocument } from './engine/board/document';
export type { HexGrid, Region } from './engine/board/grid';
export type { Hex } from './engine/board/hex';
export type { Art, BoardSnapshot, CellWindow, Piece, Seat, Tray, TrayItem } from './engine/board/snapshot';
export type { Finding } from './engine/finding';
export type {
  HeldKey,
  LevelDocument,
  Segment,
  Start,
  Step,
  Tier,
  Witness,
  WitnessInput,
} from './engine/level/document';
export type { Run } from './engine/level/run';
export type { Quest, QuestResult } from './engine/solver/quest';
export type { Physics } from './engine/level/physics';
export type { Replay } from './engine/level/replay';
export type { Color } from './engine/maths/color';
export type { Point, Rect, Size } from './engine/maths/geometry';
export type { Random, Range } from './engine/maths/random';
export type { Audit, AuditContext, AuditResult } from './engine/registry/audit';
export type { BoardShape, BoardTable, ExportKit, Surface, ThemeSurface } from './engine/registry/export-kit';
export type {
  ExportedFile,
  Exporter,
  ExportSubject,
  LaidBlock,
  LevelLayout,
} from './engine/registry/exporter';
export type { Area, Bitmap, Disc, Drawing, Field, Gradient, Line, Mark } from './engine/registry/drawing';
export type { Attachment, Block, Game, LevelWindow, Slot } from './engine/registry/game';
export type { LayerContext, LayerParam, LayerParams, LayerType } from './engine/registry/layer';
export type { Animation, Look, Material, Paint, Shape } from './engine/registry/look';
export type { Hooks, Mechanic, Reach } from './engine/registry/mechanic';
export type { Params, ParamSchema } from './engine/registry/param-schema';
export type { Plugin } from './engine/registry/plugin';
export type {
  Applied,
  Brush,
  Ending,
  Offer,
  Pursuit,
  Question,
  Rules,
  Ruleset,
  Standing,
  Table,
} from './engine/registry/ruleset';
export type { SearchSpace } from './engine/registry/search-space';
export type { Proof } from './engine/solver/proof';
export type { SkinDocument, ThemeDocument } from './engine/theme/document';
