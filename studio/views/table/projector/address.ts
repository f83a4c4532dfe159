// Kept apart, so that a page can tell whether it is a projector before it fetches one.
import type { TableViewName } from '../../table-view';

/** The view that a page's query, such as `?projector=2d`, asks for. Any other value is 2D. */
export function projectorViewOf(search: string): TableViewName | undefined {
  const view = new URLSearchParams(search).get('projector');
  return view === null ? undefined : view === '1d' || view === '3d' ? view : '2d';
}
