import { Puzzle } from 'lucide-react';
import { memo, useMemo, useRef, type ReactNode } from 'react';
import type { Marble, Recipe } from '../../../../engine/theme/recipe';
import { paintMarble } from '../../../../views/board';
import { useStudio, type StudioState } from '../../../store';
import { thumbnailPainter } from '../../../store/painters';
import { onBacking } from './backing';
import { Thumbnail, type ThumbnailProps } from './Thumbnail';

type PictureProps = Pick<ThumbnailProps, 'size' | 'lane'>;

const LAYER_SIZE = 64;

const shownRecipe = ({ resolved, kind, side }: StudioState): Recipe | undefined =>
  kind === 'skin' ? resolved?.skin[side] : resolved?.theme;

export function RecipePicture({ recipe, size, lane }: PictureProps & { recipe: Recipe }): ReactNode {
  const paint = async (): Promise<ImageData> =>
    new ImageData((await thumbnailPainter().paint(recipe, size, ['picture'])).picture, size);
  return <Thumbnail cacheKey={JSON.stringify(recipe)} {...{ size, lane, paint }} />;
}

export const MarblePicture = memo(function MarblePicture({
  marble,
  size,
  lane,
}: PictureProps & { marble: Marble }): ReactNode {
  async function paint(): Promise<ImageData> {
    const maps = await thumbnailPainter().paint(marble, 256, ['picture']);
    const pen = Object.assign(document.createElement('canvas'), { width: size, height: size }).getContext(
      '2d',
      { willReadFrequently: true },
    )!;
    paintMarble(pen, { recipe: marble, size: 256, maps }, size / 2, size / 2, size * 0.4);
    return pen.getImageData(0, 0, size, size);
  }
  return <Thumbnail cacheKey={`marble ${JSON.stringify(marble)}`} {...{ size, lane, paint }} />;
});

function drawingOf(recipe: Recipe, index: number): unknown[] {
  const { type, edition, seed, soften, params, mask } = recipe.layers[index];
  return [
    recipe.seed,
    recipe.tile,
    type,
    edition,
    seed,
    soften,
    params,
    mask && [mask.invert, drawingOf(recipe, mask.layer)],
  ];
}

/** One of the layers on show. It follows the store by itself, and rests during a drag. */
export function LayerPicture({ index }: { index: number }): ReactNode {
  const resting = useRef<Recipe>(undefined);
  const recipe = useStudio((state) => {
    if (!state.dragging || !resting.current) resting.current = shownRecipe(state);
    return resting.current;
  });
  const cacheKey = useMemo(
    () => recipe?.layers[index] && JSON.stringify(drawingOf(recipe, index)),
    [recipe, index],
  );
  const paint = async (): Promise<ImageData> =>
    new ImageData(onBacking(await thumbnailPainter().paintLayer(recipe!, index, LAYER_SIZE)), LAYER_SIZE);
  const type = recipe?.layers[index]?.type;
  if (useStudio(({ layerTypes }) => type !== undefined && !layerTypes.some(({ key }) => key === type)))
    return (
      <span className="recipe-thumbnail plugin-hatch" aria-hidden>
        <Puzzle size={15} />
      </span>
    );
  return cacheKey ? (
    <Thumbnail {...{ cacheKey, paint }} size={LAYER_SIZE} />
  ) : (
    <span className="recipe-thumbnail" />
  );
}
