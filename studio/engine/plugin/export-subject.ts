import { slugOf } from '../document/slug';
import { buildLevel } from '../level/build';
import { inspectLevel } from '../level/describe';
import type { LevelDocument } from '../level/document';
import type { Size } from '../maths/geometry';
import type { Exporter, LevelLayout } from '../registry/exporter';
import type { Registry } from '../registry/registry';
import type { ExportableDocument } from './protocol';

function layOut(level: LevelDocument, registry: Registry, size: Size): LevelLayout {
  const built = buildLevel(level, registry);
  const { spawn, blocks } = inspectLevel(built, size);
  const mechanicsOn = (index: number): Record<string, unknown> =>
    Object.fromEntries(built.blocks[index].uses.map(({ key, params }) => [key, params]));
  return {
    window: size,
    spawn,
    blocks: blocks.map((block, at) => ({ ...block, mechanics: mechanicsOn(at) })),
  };
}

/** What an exporter's `write` is given. */
export function exportSubject(
  document: ExportableDocument,
  registry: Registry,
  size?: Size,
): Parameters<Exporter['write']>[0] {
  const stem = slugOf(document.id) || document.kind;
  return document.kind === 'level'
    ? { stem, document, layout: layOut(document, registry, size ?? document.reference) }
    : ({ stem, document } as Parameters<Exporter['write']>[0]);
}
