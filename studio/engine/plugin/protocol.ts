// What a host asks of plugins, beside the level, theme and board runtimes. Only plain data crosses it.
import type { LevelDocument } from '../level/document';
import type { Size } from '../maths/geometry';
import type { AuditResult } from '../registry/audit';
import type { ExportedFile, ExportKind, ExportSubjects } from '../registry/exporter';
import type { Proof } from '../solver/proof';
import type { RecipeDocument } from '../theme/protocol';
import type { ContractReport } from './contract/report';
import type { PluginInfo } from './module';

export type ExportableDocument = ExportSubjects[ExportKind]['document'];

export interface ExportSettings {
  /** Values of the exporter's `options`. Those left out have their defaults. */
  options?: Readonly<Record<string, unknown>>;
  /** For an exporter that `usesTheme`: the user's themes and skins that the document needs, then the built-ins. */
  library?: readonly RecipeDocument[];
}

export interface AuditReport {
  /** The audits run only if it is accepted. */
  proof: Proof;
  /** By key. */
  audits: Record<string, AuditResult>;
}

/** Every document has passed its schema. A call rejects with a `PluginError` when a plugin misbehaves. */
export interface PluginTools {
  /** The third parties' plugins that are loaded here. */
  describe(): Promise<PluginInfo[]>;
  /** Checks one plugin's contract, with generated parameters and with the `samples` that use it. */
  test(plugin: string, samples: readonly unknown[]): Promise<ContractReport>;
  audit(level: LevelDocument, keys: readonly string[]): Promise<AuditReport>;
  /** A level is laid out in `window`, or at its `reference`. */
  export(
    key: string,
    document: ExportableDocument,
    window?: Size,
    settings?: ExportSettings,
  ): Promise<ExportedFile[]>;
}
