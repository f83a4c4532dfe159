// How a link names a plugin. It never holds one: an address can only be fetched from the web.
import { isObject } from '../document/pointer';
import type { PluginAddress } from './module';

/** With no user's name before the host, which could pass one host off as another. */
const WEB_ADDRESS = /^https?:\/\/[^\s/?#@\\]{1,260}([/?]\S{0,2000})?$/i;

const matches = (pattern: RegExp, value: unknown): boolean =>
  typeof value === 'string' && pattern.test(value);

export const isAddress = (value: unknown): value is PluginAddress =>
  isObject(value) &&
  typeof value.name === 'string' &&
  matches(WEB_ADDRESS, value.url) &&
  URL.canParse(value.url as string) &&
  matches(/^[\da-f]{64}$/, value.hash);
