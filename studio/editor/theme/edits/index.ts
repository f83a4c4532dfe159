export { setLayerKey } from './set-layer-key';
