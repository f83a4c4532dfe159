// Where an export goes, and what the command then says.
import { basename, dirname, extname, resolve } from 'node:path';
import { quote } from '../engine/document/problem';
import type { ExportedFile } from '../engine/registry/exporter';
import { PathError } from '../hosts/node/files';
import { isFolder } from '../hosts/node/gather';
import { writeFolder } from '../hosts/node/write-folder';
import { counted, printable, type Terminal } from './terminal';

const extensionOf = (name: string): string => extname(name).toLowerCase();

/** What Tiled and LDtk write is JSON, and scripts name it so. */
const isSpelled = (written: string, asked: string): boolean =>
  written === asked || (asked === '.json' && ['.tmj', '.ldtk'].includes(written));

/** Other formats of the same tools. Whoever asks for one does not want a folder of that name. */
const MISTAKEN_FOR: Record<string, string> = { '.tmx': '.tmj', '.gltf': '.glb' };

/** `output` names the file itself when it ends as the files do, and is not a folder already. */
function destinationOf(
  output: string,
  files: readonly ExportedFile[],
): [folder: string, files: ExportedFile[]] {
  const extension = extensionOf(output);
  if (extension === '' || /[\\/]$/.test(output) || isFolder(output)) return [output, [...files]];
  const written = files.map(({ name }) => extensionOf(name));
  if (written.every((each) => each === MISTAKEN_FOR[extension]))
    throw new PathError(
      `Cannot write ${quote(output)}: this format is ${written[0]}, not ${extension}. Change the name, or give -o a folder.`,
    );
  if (!written.every((each) => isSpelled(each, extension))) return [output, [...files]];
  if (files.length > 1)
    throw new PathError(
      `Cannot write ${counted(files.length, 'file')} to the one file ${quote(output)}. Give -o a folder.`,
    );
  return [dirname(output), [{ ...files[0], name: basename(output) }]];
}

/** A note that all the files have is said once. */
function printNotes({ err }: Terminal, paths: readonly string[], files: readonly ExportedFile[]): void {
  const print = (subject: string, notes: readonly string[]): void => {
    if (notes.length > 0) err.line(err.paint('bold', `Notes on ${subject}:`));
    for (const note of notes) err.line(`  - ${printable(note)}`);
  };
  const isShared = (note: string): boolean =>
    files.length > 1 && files.every(({ notes }) => notes?.includes(note));
  files.forEach(({ notes = [] }, at) =>
    print(
      printable(paths[at]),
      notes.filter((note) => !isShared(note)),
    ),
  );
  print('every file', files[0].notes?.filter(isShared) ?? []);
}

export function wrote(paths: readonly string[], output: string): string {
  const told =
    paths.length === 1 ? printable(paths[0]) : `${counted(paths.length, 'file')} in ${printable(output)}`;
  return `Wrote ${told}.`;
}

interface Output {
  output: string;
  json?: boolean;
}

/** `sources` are the paths of the documents, none of which it will replace. */
export function deliver(
  terminal: Terminal,
  { output, json }: Output,
  exported: readonly ExportedFile[],
  sources: readonly string[],
): void {
  const [folder, files] = destinationOf(output, exported);
  const read = new Set(sources.map((source) => resolve(source)));
  const lost = files.find(({ name }) => read.has(resolve(folder, name)));
  if (lost)
    throw new PathError(
      `Cannot write ${quote(lost.name)}: it is a document being exported. Give -o another folder.`,
    );
  const paths = writeFolder(folder, files);
  if (json) {
    const notes = files.flatMap(({ notes = [] }, at) => notes.map((note) => ({ file: paths[at], note })));
    return terminal.out.line(JSON.stringify({ files: paths, notes }));
  }
  printNotes(terminal, paths, files);
  terminal.out.line(wrote(paths, output));
}
