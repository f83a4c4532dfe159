import { downloadBlob } from '../../hosts/browser/files';
import type { PluginFile } from './plugin-store';

export const baseName = (file: string): string => file.slice(file.lastIndexOf('/') + 1);

export function downloadPlugin({ file, text, isBundled }: PluginFile): void {
  const name = isBundled ? baseName(file).replace(/(\.[cm]?[jt]s)?$/, '.js') : baseName(file);
  downloadBlob(name, new Blob([text]));
}
