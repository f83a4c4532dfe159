import { useEffect, useRef, useState, type ReactNode } from 'react';
import { messageOf } from '../../engine/wording';

/** Draws in `host`, until it is `stopped`. */
export type Show = (host: HTMLElement, stopped: AbortSignal) => Promise<void>;

/** A box that `show` draws in, again whenever it is another function. It tells why, if that fails. */
export function Figure({ show, ratio }: { show: Show; ratio: number }): ReactNode {
  const host = useRef<HTMLSpanElement>(null);
  const [failure, setFailure] = useState<string>();
  useEffect(() => {
    const showing = new AbortController();
    const settle = (text?: string): void => void (showing.signal.aborted || setFailure(text));
    show(host.current!, showing.signal).then(
      () => settle(),
      (thrown: unknown) => settle(messageOf(thrown)),
    );
    return () => showing.abort();
  }, [show]);
  return (
    <span className="catalogue-figure" style={{ aspectRatio: ratio }}>
      <span ref={host} />
      {failure && <span role="alert">{failure}</span>}
    </span>
  );
}
