import type { ExportedFile } from '../../engine/registry/exporter';
import { PublishError, type Publication } from '../publication';
import type { SiteHost } from './host';

export type { SiteHost };

export async function buildSite(
  _publication: Publication,
  _host: SiteHost,
  _options: { base?: string },
): Promise<ExportedFile[]> {
  throw new PublishError('A site cannot be built yet.');
}
