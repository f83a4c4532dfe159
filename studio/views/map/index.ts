// The 2D view of a board of any size, with pan and zoom: plain canvas, with no React.
export { mountMap, type MapView } from './mount';
