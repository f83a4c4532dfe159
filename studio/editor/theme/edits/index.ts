export { addLayer, deleteLayer, duplicateLayer, moveLayer } from './arrange';
export { applyChange, type Change } from './change';
export { jsonEditsOf } from './draft';
export { detach, isStarter, setBase } from './inheritance';
export { dependantsOf, renameLayer, takenIds } from './layer-ids';
export {
  canChange,
  keysBeneath,
  randomSeed,
  revertLayer,
  setHidden,
  setKeys,
  type Target,
} from './layer-keys';
export { addMask, NEW_MASKS, possibleMasks, setMask } from './masks';
export { removeColor, renameColor } from './palette-names';
export * from './stack';
export { setQuickColor, type QuickColors } from './quick-colors';
