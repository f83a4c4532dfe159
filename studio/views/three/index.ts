// The 3D view. Import it lazily: it brings three and React with it.
export { mountDioramaView } from './mount';
