import type { ReactNode } from 'react';

export function LayerStack(): ReactNode {
  return null;
}
