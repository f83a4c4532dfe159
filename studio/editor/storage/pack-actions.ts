import type { PackFile } from '../workspace/pack';

export function openAsNewPack(files: readonly PackFile[], options: object): Promise<void> {
  return Promise.reject(new Error(`This browser holds one pack.`, { cause: [files, options] }));
}
