import { useLayoutEffect, useRef, type ReactNode } from 'react';
import { SIDES } from '../../../../engine/theme/document';
import type { Skin } from '../../../../engine/theme/recipe';
import { paintMarble } from '../../../../views/board';
import { DRAFT_SIZE, sharpSize } from '../painting/easel';
import { FLAT, usePaintedSkin } from '../painting/use-painted';
import { Picture } from './Picture';
import { useSize } from './use-size';

/** In device pixels. Marbles are shaded on the page's thread, so a draft is drawn small and stretched. */
const DRAFT_RADIUS = 90;

/** A large marble of each side, in 2D. */
export function MarblesPicture({ skin }: { skin: Skin }): ReactNode {
  const host = useRef<HTMLDivElement>(null);
  const canvas = useRef<HTMLCanvasElement>(null);
  const { w, h } = useSize(host);
  const fullRadius = Math.min(w / 5, h / 2.8);
  const { picture, failure } = usePaintedSkin(skin, FLAT, sharpSize(fullRadius * 4));
  const size = picture && Math.min(picture.black.size, picture.white.size);
  useLayoutEffect(() => {
    if (!picture || fullRadius === 0) return;
    const radius = size === DRAFT_SIZE ? Math.min(fullRadius, DRAFT_RADIUS) : fullRadius;
    const [width, height] = [w, h].map((px) => Math.round((px * radius) / fullRadius));
    const pen = Object.assign(canvas.current!, { width, height }).getContext('2d')!;
    for (const [at, side] of SIDES.entries())
      paintMarble(pen, picture[side], width / 2 + (at - 0.5) * radius * 2.3, height / 2, radius);
  }, [picture, size, w, h, fullRadius]);
  return (
    <Picture host={host} size={size} recipe={picture?.black.recipe} failure={failure}>
      <canvas ref={canvas} className="recipe-marbles" />
    </Picture>
  );
}
