import type { BoardDocument } from '../../engine/board/document';

/** What a theme is tried on. */
export const SAMPLE_GAME: BoardDocument = {
  kind: 'board',
  version: 1,
  id: 'belgian-daisy',
  ruleset: 'marbles',
  position: { layout: 'belgian' },
};
