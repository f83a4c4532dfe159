import type { FolderRefusal } from '../../folder-protocol';

/** A change that was not made. */
export class Refusal extends Error implements FolderRefusal {
  constructor(
    readonly code: FolderRefusal['code'],
    message: string,
  ) {
    super(message);
  }
}
