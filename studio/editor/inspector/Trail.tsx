import { ChevronRight } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { partsOf } from '../sidebar/parts';
import { useStudio } from '../store';
import { jsonIn } from '../store/syntax';
import { useSettled } from '../store/use-settled';
import { strings } from '../strings';
import { Button } from '../ui';
import { strings as words } from './strings';
import './inspector.css';

/** Names what the inspector shows, and leads back to the level. */
export function Trail(): ReactNode {
  const current = useSettled(({ text, mechanics, selection, selections }) => {
    if (selections.length > 1) return words.selected(selections.length);
    const json = jsonIn(text);
    if (json === undefined && selection !== undefined) return undefined;
    return partsOf(json, mechanics).find(({ pointer }) => pointer === selection)?.title ?? '';
  });
  // Like the form, it stays as it was while the text does not parse.
  const [title, setTitle] = useState('');
  if (current !== undefined && current !== title) setTitle(current);
  return (
    <div className="inspector-trail">
      {title && (
        <>
          <Button variant="quiet" onPress={() => useStudio.getState().select(undefined)}>
            {strings.parts.level}
          </Button>
          <ChevronRight size={12} aria-hidden />
        </>
      )}
      <h2>{title || strings.parts.level}</h2>
    </div>
  );
}
