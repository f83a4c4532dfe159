import type { Tool } from './tools';

type KeyPress = Pick<KeyboardEvent, 'key' | 'code' | 'ctrlKey' | 'metaKey' | 'altKey' | 'shiftKey'>;

/** A digit goes by its place, as AZERTY needs Shift for one. A letter goes by itself, unless it is not Latin. */
export function toolForKey(tools: readonly Tool[], press: KeyPress): Tool | undefined {
  const { key, code } = press;
  if (press.ctrlKey || press.metaKey || press.altKey || press.shiftKey) return undefined;
  const isNonLatin = /^(?:(?!\p{Script=Latin})[\p{L}\p{M}])+$/u.test(key);
  const name = isNonLatin || code.startsWith('Digit') ? code.replace(/^(Key|Digit)/, '') : key.toUpperCase();
  return tools.find(({ shortcut }) => shortcut === name);
}
