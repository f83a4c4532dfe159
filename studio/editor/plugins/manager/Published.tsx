import { TriangleAlert } from 'lucide-react';
import { useEffect, useId, useMemo, type ReactNode } from 'react';
import { isAddress } from '../../../engine/plugin/address';
import { hashOf } from '../../../engine/plugin/hash';
import { Button } from '../../ui';
import { CheckedInput } from '../../ui/CheckedInput';
import { setPublished } from '../actions';
import type { StudioPlugin } from '../plugin-store';
import { strings } from './strings';

/** Where a plugin's file can be fetched. An empty address forgets it. */
export function Published({ plugin, takesFocus }: { plugin: StudioPlugin; takesFocus: boolean }): ReactNode {
  const { key, text, published } = plugin;
  const id = useId();
  const hash = useMemo(() => hashOf(text), [text]);
  const publish = (url: string): void => setPublished(key, url ? { url, hash } : undefined);
  useEffect(() => {
    // The menu that asked for it gives the focus back as it closes.
    const timer = setTimeout(() => takesFocus && document.getElementById(id)?.focus(), 150);
    return () => clearTimeout(timer);
  }, [id, takesFocus]);
  return (
    <div className="plugin-published">
      <label htmlFor={id}>{strings.address}</label>
      <CheckedInput
        id={id}
        label={strings.address}
        value={published?.url ?? ''}
        placeholder="https://"
        refusal={(url) =>
          url === '' || isAddress({ name: key, url, hash }) ? undefined : strings.badAddress
        }
        onChange={publish}
      />
      {!published && <small>{strings.addressHelp}</small>}
      {published?.hash === hash && <code>{strings.hash(hash)}</code>}
      {published && published.hash !== hash && (
        <div className="plugin-note" data-tone="warning" role="status">
          <TriangleAlert size={14} aria-hidden />
          <p>{strings.stale}</p>
          <Button onPress={() => publish(published.url)}>{strings.republished}</Button>
        </div>
      )}
    </div>
  );
}
