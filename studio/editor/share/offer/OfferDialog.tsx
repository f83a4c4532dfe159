import { Check, Download } from 'lucide-react';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import type { PluginAddress } from '../../../engine/plugin/module';
import { fetchPlugin } from '../../../hosts/browser/published/fetch-plugin';
import { assurances, hostOf, type Setback } from '../../../hosts/browser/published/words';
import { notify } from '../../notices/notices';
import { addPlugin, setPublished } from '../../plugins/actions';
import { Button, Dialog } from '../../ui';
import { Note } from '../notes';
import { strings } from '../strings';
import { useOffers, withdraw } from './offers';
import './offer.css';

const words = strings.offer;

const close = (): void => useOffers.setState({ addresses: [] });

/** Asks before it fetches the plugins of a link. Each that passes joins the pack, with its address. */
export function OfferDialog({ addresses }: { addresses: readonly PluginAddress[] }): ReactNode {
  const [failed, setFailed] = useState(new Map<PluginAddress, Setback>());
  const [isFetching, setFetching] = useState(false);
  const fetching = useRef<AbortController>(undefined);
  useEffect(() => () => fetching.current?.abort(), []);

  async function fetchAll(): Promise<void> {
    const { signal } = (fetching.current = new AbortController());
    const failing = new Map<PluginAddress, Setback>();
    setFetching(true);
    for (const address of addresses) {
      const fetched = await fetchPlugin(address, signal);
      if (signal.aborted) return;
      if ('cause' in fetched) failing.set(address, fetched);
      else {
        setPublished(addPlugin(fetched.loaded.module.file, fetched.text), {
          url: address.url,
          hash: address.hash,
        });
        notify({ message: words.added(address.name) });
        withdraw(address);
      }
    }
    setFailed(failing);
    setFetching(false);
  }

  const setbacks = addresses.flatMap((address) => failed.get(address) ?? []);
  const isHopeless = setbacks.length === addresses.length && !setbacks.some(({ mayPass }) => mayPass);
  return (
    <Dialog title={words.title(addresses.length)} isOpen onOpenChange={close} width={460}>
      <p>{words.what}</p>
      <ul className="offer-sources">
        {addresses.map((address, index) => (
          <li key={index}>
            <strong>{address.name}</strong>
            <span title={new URL(address.url).href}>
              {words.from} <b>{hostOf(address)}</b>
            </span>
          </li>
        ))}
      </ul>
      {setbacks.length === 0 && (
        <ul className="offer-assurances">
          {assurances.map((line) => (
            <li key={line}>
              <Check size={15} aria-hidden />
              {line}
            </li>
          ))}
        </ul>
      )}
      {setbacks.map(({ cause, fix }, index) => (
        <Note key={index} tone="warning">{`${cause} ${fix}`}</Note>
      ))}
      <div className="offer-actions">
        <Button onPress={close}>{isHopeless ? words.without : words.decline}</Button>
        {!isHopeless && (
          <Button variant="primary" icon={Download} isPending={isFetching} onPress={fetchAll}>
            {setbacks.length > 0 ? words.again : words.agree}
          </Button>
        )}
      </div>
    </Dialog>
  );
}
