// The few changes that a document's text needs before it leaves its author's machine.
import { decodeText } from '../engine/document/decode';
import { applyJsonEdits, type JsonEdit } from '../engine/document/edit';
import { kindOf } from '../engine/document/header';
import { isObject, valueAt } from '../engine/document/pointer';
import { withPackPhysics } from '../engine/document/read-pack';
import { openSource } from '../engine/document/source';
import type { LevelDocument } from '../engine/level/document';
import type { ExportedFile } from '../engine/registry/exporter';
import type { PackDocument } from '../engine/registry/pack-schema';

/** With no edit to make, it keeps its very bytes. */
function edited(file: ExportedFile, editsFor: (value: unknown) => JsonEdit[]): ExportedFile {
  if (!/\.jsonc?$/i.test(file.name)) return file;
  const text = typeof file.contents === 'string' ? file.contents : decodeText(file.contents).text;
  const edits = editsFor(openSource(text).value);
  return edits.length > 0 ? { ...file, contents: applyJsonEdits(text, edits) } : file;
}

/** For a level that leaves without its pack.json, and must play as it did. */
export const withPhysicsWritten = (file: ExportedFile, pack: PackDocument | undefined): ExportedFile =>
  edited(file, (value) => {
    if (kindOf(value) !== 'level') return [];
    const level = withPackPhysics(value as LevelDocument, pack);
    return level === value ? [] : [{ op: 'set', pointer: '/physics', value: level.physics }];
  });

/** From a disk's root, or up to a folder that is no part of a project's usual layout. */
const MACHINE_PATH =
  /^(file:|[/\\~]|[a-z]:[/\\]|(\.\.[/\\])+(?!\.\.[/\\]|(node_modules|schemas|plugins)[/\\]).*[/\\].*[/\\])/i;

const isMachinePath = (path: unknown): path is string => typeof path === 'string' && MACHINE_PATH.test(path);

/** Drops a `$schema` that names the author's folders, and cuts such a plugin's path to its last part. */
export const withoutMachinePaths = (file: ExportedFile): ExportedFile =>
  edited(file, (value) => {
    const plugins = valueAt(value, '/plugins');
    const paths = Array.isArray(plugins)
      ? plugins.map((plugin, at) => `/plugins/${at}${isObject(plugin) ? '/path' : ''}`)
      : [];
    return ['/$schema', ...paths].flatMap((pointer): JsonEdit | [] => {
      const path = valueAt(value, pointer);
      if (!isMachinePath(path)) return [];
      if (pointer === '/$schema') return { op: 'remove', pointer };
      return { op: 'set', pointer, value: path.replace(/.*[/\\](?=.)/, './') };
    });
  });
