// Fetched only for a link that needs plugins: asks, gets them, and plays.
import { kindOf } from '../../engine/document/header';
import type { LinkContents } from '../../engine/document/link';
import type { LoadedPlugin, PluginAddress } from '../../engine/plugin/module';
import { pluginsUsedBy } from '../../engine/plugin/uses';
import { fetchPlugin } from '../../hosts/browser/published/fetch-plugin';
import { hostOf, type Setback } from '../../hosts/browser/published/words';
import type { Visit } from '../linked';
import { showRefusal } from '../refusal';
import { strings } from '../strings';
import { hasConsent, rememberConsent } from './consent';
import { askToFetch, showSetback, showWaiting } from './screens';
import { pluginStrings } from './strings';

/** `playPlain` plays the link as one that needs no plugin. */
export function openWithPlugins(link: LinkContents, visit: Visit, playPlain: () => void): void {
  const { studioUrl, signal } = visit;
  const kind = kindOf(link.value) === 'board' ? 'board' : 'level';
  // A level has no marbles, so it wears no skin.
  const worn = link.library.filter((each) => kind === 'board' || kindOf(each) === 'theme');
  /** The others only dress it. */
  const vital = pluginsUsedBy(link.value);
  const agreed = new Set<PluginAddress>();

  function giveUp(
    setback: Setback,
    culprits: readonly string[],
    retry?: { label: string; run(): void },
  ): void {
    const undressed = { label: pluginStrings.undressed, run: () => void attempt(vital) };
    const onlyDress = !culprits.some((name) => vital.includes(name));
    showSetback(setback, [...(retry ? [retry] : []), ...(onlyDress ? [undressed] : [])], visit);
  }

  async function attempt(names: readonly string[]): Promise<void> {
    if (names.length === 0) return playPlain();
    const run = (): void => void attempt(names);
    const addresses = names.flatMap((name) => link.addresses?.find((each) => each.name === name) ?? []);
    const lost = names.filter((name) => !addresses.some((each) => each.name === name));
    if (lost.length > 0) return giveUp(pluginStrings.noAddress(kind, lost[0]), lost);

    const unasked = addresses.filter((address) => !agreed.has(address) && !hasConsent(address));
    if (unasked.length > 0 && !(await askToFetch(kind, unasked, visit))) {
      const declined = unasked.map(({ name }) => name);
      return giveUp(pluginStrings.declined(kind, declined), declined, {
        label: pluginStrings.reconsider,
        run,
      });
    }
    unasked.forEach((address) => agreed.add(address));

    const plugins: LoadedPlugin[] = [];
    for (const address of addresses) {
      showWaiting(pluginStrings.fetching(address.name, hostOf(address)), visit);
      const fetched = await fetchPlugin(address, signal);
      if (signal.aborted) return;
      if ('cause' in fetched)
        return giveUp(
          fetched,
          [address.name],
          fetched.mayPass ? { label: pluginStrings.again, run } : undefined,
        );
      rememberConsent(address);
      plugins.push(fetched.loaded);
    }
    const player = await (kind === 'board' ? import('./linked-board') : import('./linked-level')).catch(
      () => null,
    );
    if (signal.aborted) return;
    if (player) player.play(plugins, link, visit);
    else showRefusal(strings.notFetched, studioUrl, visit);
  }

  void attempt(pluginsUsedBy([link.value, worn]));
}
