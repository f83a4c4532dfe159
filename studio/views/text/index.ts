export { mountTextTable } from './board/mount';
