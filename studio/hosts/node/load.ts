import { join, relative } from 'node:path';
import { levelThemeWarnings } from '../../engine/document/library-findings';
import type { LevelReading } from '../../engine/document/read';
import { withPackPhysics } from '../../engine/document/read-pack';
import { error } from '../../engine/finding';
import { withWarnings } from './files';
import { PACK_FILE } from './foreign';
import type { Entry } from './gather';
import type { Kit } from './kit';

/** A level with its pack's physics in it, and every problem that is known before it is built. */
export function loadLevel({ readLevel, surroundingsOf }: Kit, entry: Entry): LevelReading {
  const { source, folderPack, findings } = entry;
  const { level, salvaged, ...reading } = readLevel(source);
  const problems = [...reading.problems, ...source.place(findings)];
  const readable = level ?? salvaged;
  if (readable?.theme !== undefined) {
    const around = surroundingsOf(entry);
    problems.push(...source.place([...around.findings, ...levelThemeWarnings(readable, around.library)]));
  }
  if (folderPack && !folderPack.pack && readable) {
    const packFile = relative('.', join(folderPack.folder, PACK_FILE));
    const cause = `Its pack, ${packFile}, is not valid, so its physics are not known.`;
    problems.push(...source.place([error('pack/invalid', '', cause, 'Check that file, and mend it first.')]));
    return { ...reading, problems: withWarnings(entry, problems) };
  }
  return {
    ...reading,
    level: level && withPackPhysics(level, folderPack?.pack),
    salvaged: salvaged && withPackPhysics(salvaged, folderPack?.pack),
    problems: withWarnings(entry, problems),
  };
}
