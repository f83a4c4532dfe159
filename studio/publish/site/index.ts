import type { ExportedFile } from '../../engine/registry/exporter';
import { PublishError, type Publication, type PublishHost } from '../publication';

export async function buildSite(
  _publication: Publication,
  _host: PublishHost,
  _options: { base?: string },
): Promise<ExportedFile[]> {
  throw new PublishError('A site cannot be built yet.');
}
