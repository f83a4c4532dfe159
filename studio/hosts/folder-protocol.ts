// What `playproof studio` and its page say to each other. Paths are from the folder, with forward slashes.
import type { PackDocument } from '../engine/registry/pack-schema';

/** The `<meta>` that tells a page that it was served with a folder. Its content is that folder's id. */
export const FOLDER_META = 'playproof-folder';

export interface FolderFile {
  path: string;
  text: string;
  /** The hash of its bytes. */
  version: string;
  /** The one that it names, if any, so that a page need not parse it to list it. */
  kind?: 'level' | 'board' | 'theme' | 'skin';
}

export interface FolderPack {
  /** That of its pack.json. */
  path: string;
  /** As it was when last valid. */
  pack?: PackDocument;
  text?: string;
  version?: string;
}

export interface FolderPlugin {
  /** Its path, or its package's name. */
  id: string;
  /** What messages call it. */
  file: string;
  /** Its source if it has a `version`, or else the last bundle that could be made of it. */
  text?: string;
  /** Set for one file in the folder that imports no other. The studio may edit it. */
  version?: string;
  name?: string;
  published?: { url: string; hash: string };
}

/** What the user should know of a file, for as long as it is so. */
export interface FolderTrouble {
  /** The last four are of plugins. A `stale` one does not build, and did before. A `remote` one has only a URL. */
  kind: 'skipped' | 'pack' | 'stale' | 'broken' | 'untrusted' | 'remote';
  path: string;
  detail: string;
}

/** How much a page knows. A revision means nothing to another run of the server. */
export interface Since {
  run: string;
  revision: number;
}

export interface FolderState extends Since {
  name: string;
  /** Every document, in the order of its pack and then by name. */
  paths: string[];
  /** Those that the page has not seen as they now are. */
  files: FolderFile[];
  packs: FolderPack[];
  plugins: FolderPlugin[];
  troubles: FolderTrouble[];
}

/** `base` is the version that the change was made to, or null for a new file. It is refused if the file has another. */
export type FolderChange =
  | { op: 'write'; path: string; base: string | null; text: string }
  | { op: 'write-pack'; path: string; base: string | null; text: string }
  | { op: 'move'; path: string; base: string; to: string }
  | { op: 'delete'; path: string; base: string }
  | { op: 'add-plugin'; file: string; text: string }
  | { op: 'write-plugin'; id: string; base: string; text: string }
  | { op: 'publish-plugin'; id: string; name?: string; published?: { url: string; hash: string } }
  | { op: 'remove-plugin' | 'restore-plugin'; id: string };

export interface FolderRefusal {
  /** `changed`: the file is not at `base`. `taken`: something else has that name. */
  code: 'changed' | 'taken' | 'forbidden' | 'failed';
  message: string;
}

export interface FolderAnswer {
  state: FolderState;
  refusal?: FolderRefusal;
  /** That of an added plugin. */
  id?: string;
  /** The change was made, and the user should know this of it. */
  note?: string;
}
