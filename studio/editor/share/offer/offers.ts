// The published plugins that an opened link names, and that this studio lacks.
import { create } from 'zustand';
import type { PluginAddress } from '../../../engine/plugin/module';
import { notify } from '../../notices/notices';
import { usePlugins, type StudioPlugin } from '../../plugins/plugin-store';

export const useOffers = create<{ addresses: readonly PluginAddress[] }>(() => ({ addresses: [] }));

export const withdraw = (address: PluginAddress): void =>
  useOffers.setState(({ addresses }) => ({ addresses: addresses.filter((each) => each !== address) }));

async function tellIfAnother(
  { text, isBundled }: StudioPlugin,
  { name, hash }: PluginAddress,
): Promise<void> {
  const [{ hashOf }, { strings }] = await Promise.all([
    import('../../../engine/plugin/hash'),
    import('../strings'),
  ]);
  if (!isBundled && hashOf(text) !== hash)
    notify({ message: strings.offer.another(name), detail: strings.offer.yoursIsKept });
}

/** A plugin of the user's own under that name is never replaced, whether it is on or off. */
function withdrawHeld(): void {
  for (const address of useOffers.getState().addresses) {
    const own = usePlugins.getState().plugins.find(({ name }) => name === address.name);
    if (!own) continue;
    withdraw(address);
    tellIfAnother(own, address).catch(() => undefined);
  }
}

// A folder's plugins are listed, and named, some time after the link has opened.
usePlugins.subscribe(withdrawHeld);

export function offerPlugins(addresses: readonly PluginAddress[]): void {
  useOffers.setState({ addresses });
  withdrawHeld();
}
