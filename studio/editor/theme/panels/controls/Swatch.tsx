import type { ReactNode } from 'react';
import type { Color } from '../../../../engine/maths/color';
import type { WrittenColors } from '../../../../engine/theme/document';
import { useStudio } from '../../../store';
import { gradientOf } from '../../../ui/ColorPicker';
import { editingNow, editingOf } from '../editing';

export const readColors = (value: WrittenColors): readonly Color[] => editingNow().colors.read({ value });

/** It follows the palette by itself, as a `$name` may change while its field does not. */
export function Swatch({ colors }: { colors: WrittenColors }): ReactNode {
  const gradient = useStudio((state) => {
    const stops = editingOf(state)?.colors.read({ value: colors });
    return stops && gradientOf(stops);
  });
  return <span className="swatch" style={{ background: `${gradient}, var(--checks)` }} aria-hidden />;
}
