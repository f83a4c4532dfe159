import { dressingOf } from '../views/dress';
import { unpackSwatches } from '../views/dress/packed';
import { carried, carriedOrigin } from './carried';
import type { PageOptions } from './page';

/** A playable file's theme comes painted. */
export const carriedOptions: PageOptions = {
  ...carriedOrigin,
  offers3d: false,
  dress: async () => carried.swatches && dressingOf(await unpackSwatches(carried.swatches)),
};
