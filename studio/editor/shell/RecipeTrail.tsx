import { ChevronRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { valueAt } from '../../engine/document/pointer';
import { useStudio } from '../store';
import { strings } from '../strings';
import { Button } from '../ui';

/** Names the layer that the inspector shows, and leads back to its theme or skin. */
export function RecipeTrail(): ReactNode {
  const whole = useStudio(({ kind }) => strings.kinds[kind].title);
  const layer = useStudio(({ recipe, selection, layerTypes }) => {
    const type = selection && valueAt(recipe, `${selection}/type`);
    return layerTypes.find(({ key }) => key === type)?.title;
  });
  return (
    <div className="inspector-trail">
      {layer && (
        <>
          <Button variant="quiet" onPress={() => useStudio.getState().select(undefined)}>
            {whole}
          </Button>
          <ChevronRight size={12} aria-hidden />
        </>
      )}
      <h2>{layer ?? whole}</h2>
    </div>
  );
}
