import type { ReactNode } from 'react';

export type KeyHint = [keys: string[], text: string];

/** What can be done now, for the line under a stage. */
export function KeyHints({ hints }: { hints: readonly KeyHint[] }): ReactNode {
  const caps = (keys: string[]): ReactNode =>
    keys.map((key) => (
      <kbd key={key} className="stage-key">
        {key}
      </kbd>
    ));
  return hints.map(([keys, text]) => (
    <span key={text} data-keys={keys.length > 0 || undefined}>
      {caps(keys)}
      {text}
    </span>
  ));
}
