// A plugin can take the worker's port, so the page reads each message as a stranger's.
import * as v from 'valibot';
import { FAULT_CODES, type PluginFault } from '../../../engine/plugin/fault';
import * as is from '../../../engine/plugin/rules';
import { LOG_LEVELS, LONGEST_LOG_LINE, WORKS, type Notice } from './messages';

export type Reply = { id: number; failure: string; fault?: PluginFault } | { id: number; value: unknown };

const maybe = v.optional;
const id = is.whole(1, Number.MAX_SAFE_INTEGER);
const work = v.picklist(WORKS);
const site = { plugin: is.text(), part: maybe(is.text(100)), pointer: maybe(is.text(500)) };
const clipped = (most: number): v.GenericSchema<string> =>
  v.pipe(
    v.string(),
    v.transform((text) => text.slice(0, most)),
  );

/** With no `at`: the page finds that for itself. */
export const fault = v.object({
  ...site,
  code: v.picklist(FAULT_CODES),
  deed: clipped(2000),
  stack: maybe(clipped(4000)),
});

const message: v.GenericSchema<Notice | Reply> = v.union([
  v.variant('type', [
    v.object({ type: v.literal('site'), site: v.nullable(v.object(site)) }),
    v.object({ type: v.literal('began'), call: id, work }),
    v.object({ type: v.literal('beat'), work }),
    v.object({ type: v.literal('log'), level: v.picklist(LOG_LEVELS), text: is.text(LONGEST_LOG_LINE) }),
  ]),
  v.object({ id, failure: clipped(2000), fault: maybe(fault) }),
  v.object({ id, value: v.unknown() }),
]);

/** A copy with only the keys that are known. An answer's `value` is still to be checked. */
export function readMessage(data: unknown): Notice | Reply | undefined {
  const { success, output } = v.safeParse(message, data, { abortEarly: true });
  return success ? output : undefined;
}
