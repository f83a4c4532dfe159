import { useLayoutEffect, useRef, type ReactNode } from 'react';
import { SIDES } from '../../../../engine/theme/document';
import type { Skin } from '../../../../engine/theme/recipe';
import { paintMarble } from '../../../../views/board';
import { sharpSize } from '../painting/easel';
import { FLAT, usePaintedSkin } from '../painting/use-painted';
import { Picture } from './Picture';
import { useSize } from './use-size';

/** A large marble of each side, in 2D. */
export function MarblesPicture({ skin }: { skin: Skin }): ReactNode {
  const host = useRef<HTMLDivElement>(null);
  const canvas = useRef<HTMLCanvasElement>(null);
  const { w, h } = useSize(host);
  const radius = Math.min(w / 5, h / 2.8);
  const { picture, failure } = usePaintedSkin(skin, FLAT, sharpSize(radius * 4));
  useLayoutEffect(() => {
    if (!picture || radius === 0) return;
    const pen = canvas.current!.getContext('2d')!;
    pen.clearRect(0, 0, w, h);
    SIDES.forEach((side, at) =>
      paintMarble(pen, picture[side], w / 2 + (at - 0.5) * radius * 2.3, h / 2, radius),
    );
  }, [picture, w, h, radius]);
  const size = picture && Math.min(picture.black.size, picture.white.size);
  return (
    <Picture host={host} size={size} recipe={picture?.black.recipe} failure={failure}>
      <canvas ref={canvas} width={w} height={h} className="recipe-marbles" />
    </Picture>
  );
}
