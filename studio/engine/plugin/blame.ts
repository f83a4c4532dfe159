// Places a plugin's fault in the document that met it.
import { error, type Finding } from '../finding';
import { describeFault, type PluginFault, type PluginSite } from './fault';
import { pluginsUsedBy, pluginUses } from './uses';

const MEND = 'Mend the plugin, or take it out of this document.';

const FIXES: Record<PluginFault['code'], string> = {
  'plugin/invalid': 'Mend the plugin: "playproof plugin test" checks it.',
  'plugin/api-version': 'Get a version of it that was written for this Playproof.',
  'plugin/name-taken': 'Rename one of the two, or load only one.',
  'plugin/threw': MEND,
  'plugin/bad-result': MEND,
  'plugin/timeout': 'Look in it for a loop that never ends, or take it out of this document.',
  'plugin/out-of-memory': 'Look in it for a list that only grows, or take it out of this document.',
};

/** At the block that it was called on, or else where `document` first names it. */
export function faultFinding(fault: PluginFault, document?: unknown): Finding {
  const uses = pluginUses(document).filter(({ plugin }) => fault.plugin.split(ONE_OF).includes(plugin));
  const ofPart = uses.filter(({ part }) => part === fault.part);
  const onBlock = ofPart.find(({ pointer }) => `${pointer}/`.startsWith(`${fault.pointer}/`));
  const pointer = (onBlock ?? ofPart[0] ?? uses[0])?.pointer ?? '';
  return error(fault.code, pointer, describeFault(fault), FIXES[fault.code]);
}

const ONE_OF = '" or "';

/** For a host that had to stop a call. `last` is the last site that was traced, if it is still known. */
export function stoppedFault(
  code: 'plugin/timeout' | 'plugin/out-of-memory' | 'plugin/threw',
  deed: string,
  last: PluginSite | null | undefined,
  subject: unknown,
): PluginFault {
  return { ...(last ?? { plugin: pluginsUsedBy(subject).join(ONE_OF) }), code, deed };
}
