export { DEEPEST_TIER, generateLevel, LARGEST_SEED } from '../../plugins/generator';
