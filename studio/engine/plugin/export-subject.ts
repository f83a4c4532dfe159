import { slugOf } from '../document/slug';
import { buildLevel } from '../level/build';
import { captureScene } from '../level/capture';
import { Simulation } from '../level/simulation';
import type { Size } from '../maths/geometry';
import type { ExportKit } from '../registry/export-kit';
import type { BlockLooks, Exporter, ExportSubject } from '../registry/exporter';
import { withDefaults } from '../registry/param-schema';
import type { Outliner } from '../theme/paint/host';
import { encodePng, heightLevels } from '../theme/paint/png';
import { parseColor } from '../theme/parse-color';
import { tableOf } from './export-table';
import { wardrobeOf, type ExportHost } from './export-wardrobe';
import { layOut } from './lay-out';
import type { ExportableDocument, ExportSettings } from './protocol';

function undeclared(): never {
  throw new Error('An exporter that calls "theme" or "skin" must declare "usesTheme: true".');
}

function toolsOf({ paintHost, breathe }: ExportHost): Omit<ExportKit, 'stem' | 'theme' | 'skin'> {
  let font: Promise<Outliner> | undefined;
  return {
    parseColor,
    outline: async (text) => (await (font ??= paintHost.loadFont()))(text),
    async encodePng({ width, height, data }) {
      // A large image takes seconds, which a host allows to painting and not to a plugin.
      await paintHost.breathe();
      const file = encodePng({
        width,
        height,
        data: data instanceof Float32Array ? heightLevels(data) : data,
      });
      await breathe();
      return file;
    },
  };
}

/** What an exporter's `write` is given. The options have been checked. */
export function exportSubject(
  exporter: Exporter,
  document: ExportableDocument,
  host: ExportHost,
  size?: Size,
  { options, library = [] }: ExportSettings = {},
): ExportSubject {
  const common = {
    ...toolsOf(host),
    ...(exporter.usesTheme ? wardrobeOf(document, library, host) : { theme: undeclared, skin: undeclared }),
    stem: slugOf(document.id) || document.kind,
    options: withDefaults(
      { type: 'object', properties: exporter.options ?? {} },
      options,
    ) as ExportSubject['options'],
  };
  if (document.kind === 'theme') return { ...common, kind: 'theme', document };
  if (document.kind === 'skin') return { ...common, kind: 'skin', document };
  if (document.kind === 'board')
    return { ...common, kind: 'board', document, table: () => tableOf(document, host.registry) };

  const built = buildLevel(document, host.registry);
  const layout = layOut(built, size);
  function looks(): BlockLooks[] {
    const simulation = new Simulation(built);
    simulation.spawn(layout.window, built.source.startScheme ?? 'dark');
    return captureScene(simulation).blocks.map((block) => ({ facing: block.facing, looks: block.looks }));
  }
  return { ...common, kind: 'level', document, layout, looks };
}
