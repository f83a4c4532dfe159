// Fetches a plugin that a link names, for the player and the studio. Call it only once the user has agreed.
import { decodeSource } from '../../../engine/document/decode';
import { hashOf } from '../../../engine/plugin/hash';
import type { LoadedPlugin, PluginAddress } from '../../../engine/plugin/module';
import { messageOf } from '../../../engine/wording';
import { readWithinLimit } from '../read-within-limit';
import { setbacks, type Setback } from './words';

const PATIENCE_MS = 60_000;

export interface FetchedPlugin {
  text: string;
  loaded: LoadedPlugin;
}

async function download(address: PluginAddress, signal: AbortSignal): Promise<Uint8Array | Setback> {
  try {
    const response = await fetch(address.url, {
      credentials: 'omit',
      referrerPolicy: 'no-referrer',
      // The user agreed to one host.
      redirect: 'manual',
      // A wrong file that has since been mended must not come from the cache.
      cache: 'no-cache',
      signal: AbortSignal.any([signal, AbortSignal.timeout(PATIENCE_MS)]),
    });
    if (response.type === 'opaqueredirect') return setbacks.moved(address);
    if (!response.ok) return setbacks.refused(address, response.status);
    return (await readWithinLimit(response)) ?? setbacks.tooLarge(address);
  } catch {
    const isBlocked = location.protocol === 'https:' && /^http:/i.test(address.url);
    return isBlocked ? setbacks.insecure(address) : setbacks.unreachable(address);
  }
}

/** The ending tells the compiler the language. TypeScript takes plain JavaScript too. */
const fileNameOf = ({ name, url }: PluginAddress): string =>
  `${name}.${/\.[cm]?js$/.test(new URL(url).pathname) ? 'js' : 'ts'}`;

/** Nothing of the file is compiled or run unless its hash is the link's. */
export async function fetchPlugin(
  address: PluginAddress,
  signal: AbortSignal,
): Promise<FetchedPlugin | Setback> {
  const bytes = await download(address, signal);
  if ('cause' in bytes) return bytes;
  if (hashOf(bytes) !== address.hash) return setbacks.wrongHash(address);
  const text = decodeSource(bytes);
  if (text === undefined) return setbacks.broken('The file is not text in UTF-8 or UTF-16.');
  try {
    const { loadPlugin } = await import('../plugins/load');
    const loaded = await loadPlugin(fileNameOf(address), text);
    return loaded.info.name === address.name
      ? { text, loaded }
      : setbacks.wrongName(address, loaded.info.name);
  } catch (failure) {
    return setbacks.broken(messageOf(failure));
  }
}
