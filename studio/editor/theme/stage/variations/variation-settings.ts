import { create } from 'zustand';
import { ASPECTS, type Aspect } from './vary';

interface Settings {
  aspects: readonly Aspect[];
  amount: number;
  /** Counts the shuffles. */
  round: number;
}

export const useVariationSettings = create<Settings>(() => ({ aspects: ASPECTS, amount: 0.4, round: 0 }));

export const shuffle = (): void => useVariationSettings.setState(({ round }) => ({ round: round + 1 }));
