import type { ReactNode } from 'react';

export function RecipeInspector(): ReactNode {
  return null;
}
