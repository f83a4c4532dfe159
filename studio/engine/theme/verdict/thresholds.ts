// What a pack's `review` may change of the verdict on a theme or a skin.
import { error, warning } from '../../finding';

export interface Thresholds {
  /** By `distanceBetween`. The closest two built-ins are about 6 apart. */
  nearDuplicate: number;
  /** These three are the least CIEDE2000 differences. A hint needs less, as it also has a shape and a keyline. */
  marbleContrast: number;
  hintContrast: number;
  sideContrast: number;
  /** The percentage of the surface on which a marble or a hint may be hard to see. */
  lowContrastArea: number;
  /** The warnings that are errors instead. */
  reject: readonly Rejectable[];
}

export type Rejectable = 'low-contrast' | 'near-duplicate';

export const DEFAULT_THRESHOLDS: Thresholds = {
  nearDuplicate: 4.5,
  marbleContrast: 10,
  hintContrast: 7,
  sideContrast: 20,
  lowContrastArea: 50,
  reject: [],
};

export const severityFor = ({ reject }: Thresholds, fault: Rejectable): typeof warning =>
  reject.includes(fault) ? error : warning;
