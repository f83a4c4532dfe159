import { ChevronRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { useStudio } from '../store';
import { strings } from '../strings';
import { editingOf, nameOf, selectLayer, useSelectedIndex } from '../theme/panels/editing';
import { Button } from '../ui';

/** Names the layer that the inspector shows, and leads back to its theme or skin. */
export function RecipeTrail(): ReactNode {
  const whole = useStudio(({ kind }) => strings.kinds[kind].title);
  const index = useSelectedIndex();
  const layer = useStudio((state) => {
    const editing = editingOf(state);
    const selected = editing?.stack[index ?? -1];
    return selected && nameOf(editing, selected);
  });
  return (
    <div className="inspector-trail">
      {layer && (
        <>
          <Button variant="quiet" onPress={() => selectLayer(undefined)}>
            {whole}
          </Button>
          <ChevronRight size={12} aria-hidden />
        </>
      )}
      <h2>{layer ?? whole}</h2>
    </div>
  );
}
