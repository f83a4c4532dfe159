import type { BoardDocument } from '../board/document';
import type { Anchor, LevelDocument, Quarter } from '../level/document';
import type { Physics } from '../level/physics';
import type { Point, Rect, Size } from '../maths/geometry';
import type { SkinDocument, ThemeDocument } from '../theme/document';
import type { BoardTable, ExportKit } from './export-kit';
import type { Look } from './look';
import type { BooleanSchema, NumberSchema, Params, ParamSchema, StringSchema } from './param-schema';

/** One file of an export. The host writes it. */
export interface ExportedFile {
  /** Letters, digits, `.`, `_` and `-`, with `/` between folders. */
  name: string;
  contents: string | Uint8Array;
  /** What of this document the file could not hold, a sentence or two for each thing. The user is shown them. */
  notes?: string[];
}

/** A block at rest, in the window that it was laid out in. */
export interface LaidBlock extends Rect {
  kind: string;
  /** A `hazard` always kills, the goal waits for each `collectable`, and a `zone` is anything else that is not solid. */
  role: 'solid' | 'goal' | 'hazard' | 'collectable' | 'zone';
  pointer: string;
  /** Whether it exists in this window, in either colour scheme. */
  present: boolean;
  /** Set if it travels with the second pane. */
  pane?: true;
  /** The parameters of each mechanic on it, by key, with their defaults filled in. */
  mechanics: Record<string, unknown>;
  /** The quarter in which it is upright: the floor is the window's bottom (0), left, top or right (3). */
  facing: Quarter;
  /** How its place and size follow the window's. */
  anchor: Anchor;
}

/** Every block in order, at rest. */
export interface LevelLayout {
  window: Size;
  /** The player's top left corner. */
  spawn: Point;
  /** In a level that has them, with the second where it starts. */
  panes?: LevelDocument['panes'];
  player: Size;
  blocks: LaidBlock[];
  /** The level's, over its pack's and the defaults. */
  physics: Physics;
  /** What each mechanic that the level uses declares, by key. */
  params: Record<string, ParamSchema>;
}

/** How a block is drawn. */
export interface BlockLooks {
  /** The quarter in which it is upright. Its looks are drawn upright, and then turned to match. */
  facing: Quarter;
  looks: Look[];
}

/** What an exporter is given, for each kind of document. */
export interface ExportSubjects {
  level: { document: LevelDocument; layout: LevelLayout; looks(): BlockLooks[] };
  board: { document: BoardDocument; table(): BoardTable };
  theme: { document: ThemeDocument };
  skin: { document: SkinDocument };
}

export type ExportKind = keyof ExportSubjects;

/** What the user may choose, by name. Each has a default. */
export type ExportOptions = Readonly<
  Record<string, (NumberSchema | BooleanSchema | StringSchema) & { default: unknown }>
>;

/** What `write` is given. Its `kind` tells which of `ExportSubjects` it holds. */
export type ExportSubject<Kind extends ExportKind = ExportKind, Options = ExportOptions> = {
  [Each in Kind]: { kind: Each } & ExportSubjects[Each];
}[Kind] &
  ExportKit & { options: { readonly [Key in keyof Options]: Params<Options[Key]> } };

interface ExporterOf<Kind extends ExportKind, Options> {
  /** What `--to` takes. A third party's is written `plugin/name`. */
  name: string;
  title: string;
  description: string;
  /** The kinds of document that it takes. */
  kind: Kind | readonly Kind[];
  /** The studio shows them as a form, and the command takes `--set key=value`. */
  options?: Options;
  /** Set it to call `theme` or `skin`. The host then finds them, and loads the plugins that they need. */
  usesTheme?: boolean;
  write(subject: ExportSubject<Kind, Options>): ExportedFile[] | Promise<ExportedFile[]>;
}

/** An exporter as the engine holds it, with its own types forgotten. */
export type Exporter = ExporterOf<ExportKind, ExportOptions>;

export type ExporterInfo = Omit<Exporter, 'name' | 'write' | 'kind'> & {
  key: string;
  kinds: readonly ExportKind[];
};

export const kindsOf = ({ kind }: Pick<Exporter, 'kind'>): ExportKind[] => [kind].flat();

/** Infers what `write` is given from `kind` and `options`. */
export const defineExporter = <Kind extends ExportKind, const Options extends ExportOptions = ExportOptions>(
  exporter: ExporterOf<Kind, Options>,
): Exporter => exporter as unknown as Exporter;
