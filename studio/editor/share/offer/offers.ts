// The published plugins that an opened link names, and that this studio lacks.
import { create } from 'zustand';
import type { PluginAddress } from '../../../engine/plugin/module';
import { usePlugins } from '../../plugins/plugin-store';

export const useOffers = create<{ addresses: PluginAddress[] }>(() => ({ addresses: [] }));

/** A plugin of the user's own under that name is never replaced, whether it is on or off. */
export function offerPlugins(addresses: readonly PluginAddress[]): void {
  const { plugins } = usePlugins.getState();
  useOffers.setState({
    addresses: addresses.filter(({ name }) => !plugins.some((own) => own.name === name)),
  });
}
