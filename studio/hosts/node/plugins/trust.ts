// The plugins that the user has agreed to run: an empty file for each hash, so that two runs never clash.
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { isAbsolute, join } from 'node:path';
import { withPath } from '../files';

function configFolder(): string {
  const { XDG_CONFIG_HOME: chosen, APPDATA: roaming } = process.env;
  // A relative one would let the folder that is being checked vouch for itself.
  if (chosen && isAbsolute(chosen)) return chosen;
  if (process.platform === 'win32' && roaming) return roaming;
  return join(homedir(), process.platform === 'darwin' ? 'Library/Application Support' : '.config');
}

const trustFolder = (): string => join(configFolder(), 'playproof', 'trusted');

const isHash = (text: string): boolean => /^[0-9a-f]{64}$/.test(text);

export const isTrusted = (hash: string): boolean => isHash(hash) && existsSync(join(trustFolder(), hash));

/** Throws a PathError if it cannot be written. */
export function rememberTrust(hash: string): void {
  if (!isHash(hash)) throw new RangeError('Only a SHA-256 hash can be trusted.');
  const folder = trustFolder();
  withPath('write', folder, () => {
    mkdirSync(folder, { recursive: true });
    writeFileSync(join(folder, hash), '');
  });
}
