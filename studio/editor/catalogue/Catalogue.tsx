import type { ReactNode } from 'react';
import type { Part } from './controls';
import { pluginFailures } from './plugins';
import './catalogue.css';

interface CatalogueProps<Listed> {
  parts: readonly Listed[];
  chosen: Listed;
  onChoose(key: string): void;
  thumbnailOf(part: Listed): ReactNode;
  /** What a document writes to get the picture. */
  written: object;
  /** The chosen part, large. */
  children: ReactNode;
}

export function Catalogue<Listed extends Part>(props: CatalogueProps<Listed>): ReactNode {
  const { parts, chosen, onChoose, thumbnailOf, written, children } = props;
  const isAdded = ({ key }: Part): boolean => key.includes('/');
  const shelves = [
    ['From plugins', parts.filter(isAdded)],
    ['Built in', parts.filter((part) => !isAdded(part))],
  ] as const;
  return (
    <div className="catalogue">
      <section className="catalogue-chosen">
        {children}
        <h1>{chosen.title}</h1>
        <p>{chosen.description}</p>
        <code>{JSON.stringify(written, null, 1).replace(/\n */g, ' ')}</code>
      </section>
      <div className="catalogue-shelves">
        {pluginFailures.map((failure) => (
          <p key={failure} role="alert">
            {failure}
          </p>
        ))}
        {shelves
          .filter(([, shelved]) => shelved.length > 0)
          .map(([title, shelved]) => (
            <section key={title} aria-label={title}>
              <h2>{title}</h2>
              {shelved.map((part) => (
                <button key={part.key} aria-pressed={part === chosen} onClick={() => onChoose(part.key)}>
                  {thumbnailOf(part)}
                  {part.key}
                </button>
              ))}
            </section>
          ))}
      </div>
    </div>
  );
}
