import { strings } from '../strings';

/** Held with Ctrl, or ⌘ on a Mac. `key` is a lower-case Latin letter, or `enter`. */
export interface Shortcut {
  key: string;
  shift?: boolean;
}

type KeyPress = Pick<KeyboardEvent, 'key' | 'code' | 'ctrlKey' | 'metaKey' | 'shiftKey' | 'altKey'>;

/** The letter on the key; or, where the layout has no Latin letters, the one that QWERTY has in that place. */
function keyOf({ key, code }: KeyPress): string {
  const isNonLatin = /^(?:(?!\p{Script=Latin})[\p{L}\p{M}])+$/u.test(key);
  return (isNonLatin ? code.replace(/^Key/, '') : key).toLowerCase();
}

// Alt rules a press out, since AltGr, which types characters, arrives as Ctrl with Alt.
export const matches = (press: KeyPress, { key, shift = false }: Shortcut): boolean =>
  (press.ctrlKey || press.metaKey) && !press.altKey && press.shiftKey === shift && keyOf(press) === key;

export function describeShortcut({ key, shift }: Shortcut): string {
  const { keys } = strings;
  const isEnter = key === 'enter';
  if (/Mac|iPhone|iPad/.test(navigator.platform))
    return `${shift ? '⇧' : ''}⌘${isEnter ? '↩' : key.toUpperCase()}`;
  return [keys.control, ...(shift ? [keys.shift] : []), isEnter ? keys.enter : key.toUpperCase()].join('+');
}
