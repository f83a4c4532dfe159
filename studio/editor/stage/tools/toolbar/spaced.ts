import type { Size } from '../../../../engine/maths/geometry';

export const spaced = ({ w, h }: Size): string => `${w} × ${h}`;
