import { useLayoutEffect, useRef, type ReactNode } from 'react';
import { MAP_NAMES, type MapName } from '../../../../engine/theme/paint/painter';
import type { Recipe } from '../../../../engine/theme/recipe';
import { sharpSize } from '../painting/easel';
import { inMaps, usePainted } from '../painting/use-painted';
import { showPixels, visible } from './pixels';
import { Picture } from './Picture';
import { useSize } from './use-size';

const TECHNIQUES = Object.fromEntries(MAP_NAMES.map((name) => [name, inMaps([name])]));

interface TexturePictureProps {
  recipe: Recipe;
  map?: MapName;
  /** How many times it is repeated along each side. */
  repeats?: number;
}

export function TexturePicture({ recipe, map = 'picture', repeats = 1 }: TexturePictureProps): ReactNode {
  const host = useRef<HTMLDivElement>(null);
  const canvas = useRef<HTMLCanvasElement>(null);
  const { w, h } = useSize(host);
  const { picture, failure } = usePainted(recipe, TECHNIQUES[map], sharpSize(Math.min(w, h) / repeats));
  useLayoutEffect(() => {
    if (picture) showPixels(canvas.current!, visible(Object.values(picture.maps)[0]), picture.size, repeats);
  }, [picture, repeats]);
  return (
    <Picture host={host} size={picture?.size} recipe={picture?.recipe} failure={failure}>
      <canvas ref={canvas} className="recipe-square recipe-texture" />
    </Picture>
  );
}
