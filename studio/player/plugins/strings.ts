import type { Setback } from '../../hosts/browser/published/words';
import { translated } from '../../views/language';

const list = new Intl.ListFormat('en-GB');
const quoted = (names: readonly string[]): string => list.format(names.map((name) => `“${name}”`));

export const pluginStrings = translated('player/plugins', {
  needs: (kind: string, count: number) => `This ${kind} needs ${count > 1 ? `${count} plugins` : 'a plugin'}`,
  what: 'A plugin is code by someone else, which adds to the game. Nothing is fetched until you agree.',
  from: 'from ',
  agree: 'Fetch and play',
  decline: 'Not now',
  remembered: 'This browser remembers a yes, for this file only.',
  fetching: (name: string, host: string) => `Fetching “${name}” from ${host}…`,
  starting: 'Starting…',
  again: 'Try again',
  reconsider: 'Ask me again',
  undressed: 'Play without its theme',
  restart: 'Start again',
  declined: (kind: string, names: readonly string[]): Setback => ({
    title: 'Nothing was fetched',
    cause: `This ${kind} is made with ${quoted(names)}.`,
    fix: 'You can change your mind, or close this page.',
  }),
  noAddress: (kind: string, name: string): Setback => ({
    title: `This ${kind} needs a plugin`,
    cause: `It is made with the plugin “${name}”, and the link does not say where that is published.`,
    fix: 'Ask its author for the playable file, which has the plugin inside.',
  }),
  stopped: (cause: string, pointer: string): Setback => ({
    title: 'The plugin was stopped',
    cause,
    fix: `Nothing else was affected. Tell the author${pointer && `, who uses it at ${pointer}`}.`,
  }),
});
