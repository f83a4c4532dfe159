import type { BoardDocument } from '../board/document';
import type { LevelDocument } from '../level/document';
import type { Point, Rect, Size } from '../maths/geometry';
import type { SkinDocument, ThemeDocument } from '../theme/document';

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
  /** The parameters of each mechanic on it, by key, with their defaults filled in. */
  mechanics: Record<string, unknown>;
}

/** Every block in order, at rest. */
export interface LevelLayout {
  window: Size;
  spawn: Point;
  blocks: LaidBlock[];
}

/** What an exporter is given, for each kind of document. */
export interface ExportSubjects {
  level: { document: LevelDocument; layout: LevelLayout };
  board: { document: BoardDocument };
  theme: { document: ThemeDocument };
  skin: { document: SkinDocument };
}

export type ExportKind = keyof ExportSubjects;

interface ExporterOf<Kind extends ExportKind> {
  /** What `--to` takes. A third party's is written `plugin/name`. */
  name: string;
  title: string;
  description: string;
  kind: Kind;
  /** `stem` is the document's id, made safe for a file's name. */
  write(subject: ExportSubjects[Kind] & { stem: string }): ExportedFile[] | Promise<ExportedFile[]>;
}

/** An exporter as the engine holds it, with its own types forgotten. */
export type Exporter = ExporterOf<ExportKind>;

export type ExporterInfo = Omit<Exporter, 'name' | 'write'> & { key: string };

/** Infers what `write` is given from `kind`. */
export const defineExporter = <Kind extends ExportKind>(exporter: ExporterOf<Kind>): Exporter => exporter;
