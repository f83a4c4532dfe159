import { useEffect, useState } from 'react';
import type { Finding } from '../../../../engine/finding';
import { faultFinding } from '../../../../engine/plugin/blame';
import { faultIn, type PluginFault } from '../../../../engine/plugin/fault';
import { messageOf } from '../../../../engine/wording';
import { noteFailure } from '../bench-store';

export interface Answer<Value> {
  /** The last one given, which may be to an earlier question. */
  value?: Value;
  failure?: string;
  /** Set too when the failure is a plugin's. */
  fault?: PluginFault;
  isPending: boolean;
}

/** Asks again whenever `ask` is another function. A plugin's fault is noted, to be marked on its line. */
export function useAnswer<Value>(ask: (() => Promise<Value>) | undefined): Answer<Value> {
  const [last, setLast] = useState<Omit<Answer<Value>, 'isPending'> & { ask?: unknown }>({});
  useEffect(() => {
    let isWanted = true;
    ask?.().then(
      (value) => isWanted && setLast({ ask, value }),
      (failure: unknown) => {
        if (!isWanted) return;
        noteFailure(failure);
        setLast(({ value }) => ({ ask, value, failure: messageOf(failure), fault: faultIn(failure) }));
      },
    );
    return () => void (isWanted = false);
  }, [ask]);
  return ask && last.ask === ask ? { ...last, isPending: false } : { value: last.value, isPending: true };
}

/** What stopped the plugin, placed in the document that it was working on. */
export const faultFindings = ({ fault }: Answer<unknown>, document: object): Finding[] =>
  fault ? [faultFinding(fault, document)] : [];
