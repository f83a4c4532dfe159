// A yes is for one file, by its hash. It names the host too: another would learn of the visit unasked.
import type { PluginAddress } from '../../engine/plugin/module';
import { readPreference, writePreference } from '../../hosts/browser/preferences';
import { hostOf } from '../../hosts/browser/published/words';

const nameOf = ({ hash }: PluginAddress): string => `plugin-consent:${hash}`;
const agreedHosts = (address: PluginAddress): string[] => readPreference(nameOf(address))?.split(' ') ?? [];

export const hasConsent = (address: PluginAddress): boolean => agreedHosts(address).includes(hostOf(address));

export const rememberConsent = (address: PluginAddress): void =>
  writePreference(nameOf(address), [...new Set([...agreedHosts(address), hostOf(address)])].join(' '));
