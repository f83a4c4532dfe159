// One HTML file that plays a level, a board or a pack.
import { slugOf } from '../engine/document/slug';
import type { ExportedFile } from '../engine/registry/exporter';
import { PublishError, type Publication, type PublishHost } from './publication';

const SLOT = '<script type="application/json" id="playproof-level">';

export async function buildFile(
  { pack, items, modules, addresses, studioUrl }: Publication,
  host: Pick<PublishHost, 'asset'>,
): Promise<ExportedFile[]> {
  if (pack) throw new PublishError('A pack cannot be written as one file yet.');
  const [{ document, swatches, dressing, library }] = items;
  const name = `standalone${document.kind === 'board' ? '-board' : ''}${modules.length > 0 ? '-plugins' : ''}`;
  const page = new TextDecoder().decode(await host.asset(`play/${name}.html`));
  const held = { [document.kind]: document, swatches, dressing, library, modules, addresses, studioUrl };
  const data = JSON.stringify(held).replaceAll('<', '\\u003c');
  return [{ name: `${slugOf(document.id)}.html`, contents: page.replace(SLOT, () => SLOT + data) }];
}
