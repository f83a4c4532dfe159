import type { MountTableView } from '../../../views/table-view';

export const load3d = async (): Promise<MountTableView> =>
  (await import('../../../views/three/board')).mountSolidTable;
