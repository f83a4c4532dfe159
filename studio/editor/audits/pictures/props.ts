import type { LevelDocument } from '../../../engine/level/document';
import type { AuditData } from '../data';

export interface PictureProps<Key extends keyof AuditData> {
  data: AuditData[Key];
  level: LevelDocument;
  /** Unset for an answer from before an edit, which marks nothing on the stage. */
  isCurrent: boolean;
}
