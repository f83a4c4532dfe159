import { useLayoutEffect, useMemo, useRef, useState, type PointerEvent, type ReactNode } from 'react';
import { TEXTURE_SIZE } from '../../../../engine/registry/drawing';
import type { Recipe, RecipeLayer } from '../../../../engine/theme/recipe';
import { useStudio } from '../../../store';
import { useChoices, useMode } from '../choices';
import { withMaskTint } from '../painting/derived-recipes';
import { usePainted, type Technique } from '../painting/use-painted';
import { showPixels } from '../panes/pixels';
import { followPointer, isMainPress, placeOf } from './follow-pointer';
import { rigOf, type Pair } from './grips';
import { Handles } from './Handles';
import { strokePoints } from './path-edits';
import { selectedLayers } from './selected';
import { writeParam, type LayerPlace } from './write-param';
import './handles.css';

const TINT_SIZE = 512;

const LAST_LAYER: Technique = {
  isSolid: false,
  paint: async (runtime, recipe, size) => ({
    maps: { picture: await runtime.paintLayer(recipe, recipe.layers.length - 1, size) },
  }),
};

function MaskTint({ recipe, layer }: { recipe: Recipe; layer: RecipeLayer }): ReactNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  const tinted = useMemo(() => withMaskTint(recipe, layer), [recipe, layer]);
  const { picture } = usePainted(tinted, LAST_LAYER, TINT_SIZE);
  useLayoutEffect(() => {
    if (picture) showPixels(canvas.current!, picture.maps.picture!, picture.size);
  }, [picture]);
  return <canvas ref={canvas} className="recipe-tint" />;
}

/** Takes one freehand stroke, which replaces a path. */
function Sketchpad({ home, param }: { home: LayerPlace; param: string }): ReactNode {
  const [trail, setTrail] = useState<Pair[]>([]);
  function start(press: PointerEvent): void {
    if (!isMainPress(press)) return;
    let stroke = [placeOf(press)];
    followPointer(press, {
      move: (to) => setTrail((stroke = [...stroke, to])),
      cancel: () => setTrail([]),
      end() {
        const [studio, points] = [useStudio.getState(), strokePoints(stroke)];
        setTrail([]);
        if (!points) return;
        studio.edit(writeParam(studio, home, param, points));
        useMode.setState({ isSketching: false });
      },
    });
  }
  return (
    <div className="recipe-handles">
      <div className="recipe-ground" onPointerDown={start} />
      <svg viewBox={`0 0 ${TEXTURE_SIZE} ${TEXTURE_SIZE}`} aria-hidden>
        <polyline className="recipe-tie-shadow" points={trail.join(' ')} />
        <polyline className="recipe-tie" points={trail.join(' ')} />
      </svg>
    </div>
  );
}

/** Over a 2D picture: the selected layer's handles, and its mask. They lie on the first of the `repeats`. */
export function LayerOverlay({
  recipe,
  night,
  repeats,
}: {
  recipe: Recipe;
  night: boolean;
  repeats: number;
}): ReactNode {
  const selection = useStudio((studio) => (studio.stale ? undefined : studio.selection));
  const types = useStudio((studio) => studio.layerTypes);
  const showsMask = useChoices((choices) => choices.showsMask);
  const isSketching = useMode((mode) => mode.isSketching);
  const layers = selectedLayers(recipe, selection);
  const [layer, mask] = layers;
  if (!layer) return null;
  const drawn = layers.find((each) => rigOf(each, types).paths.length > 0);
  const homeOf = (each: RecipeLayer): LayerPlace => ({ index: recipe.layers.indexOf(each), night });
  const extent = TEXTURE_SIZE * repeats;
  return (
    <div className="recipe-square recipe-overlay">
      <div className="recipe-tile" style={{ width: `${100 / repeats}%` }}>
        {mask && showsMask && <MaskTint recipe={recipe} layer={layer} />}
        {isSketching && drawn ? (
          <Sketchpad home={homeOf(drawn)} param={rigOf(drawn, types).paths[0].key} />
        ) : (
          <>
            <Handles layer={layer} home={homeOf(layer)} appends={drawn === layer} extent={extent} />
            {mask && (
              <Handles layer={mask} home={homeOf(mask)} appends={drawn === mask} extent={extent} isMask />
            )}
          </>
        )}
      </div>
    </div>
  );
}
