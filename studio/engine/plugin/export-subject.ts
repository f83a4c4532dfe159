import { slugOf } from '../document/slug';
import { buildLevel } from '../level/build';
import type { Size } from '../maths/geometry';
import type { Exporter } from '../registry/exporter';
import type { Registry } from '../registry/registry';
import { layOut } from './lay-out';
import type { ExportableDocument } from './protocol';

/** What an exporter's `write` is given. */
export function exportSubject(
  document: ExportableDocument,
  registry: Registry,
  size?: Size,
): Parameters<Exporter['write']>[0] {
  const stem = slugOf(document.id) || document.kind;
  return document.kind === 'level'
    ? { stem, document, layout: layOut(buildLevel(document, registry), size) }
    : ({ stem, document } as Parameters<Exporter['write']>[0]);
}
