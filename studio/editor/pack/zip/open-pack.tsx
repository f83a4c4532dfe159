import type { ReactNode } from 'react';
import { isRecipeKind } from '../../../engine/document/header';
import { isObject } from '../../../engine/document/pointer';
import type { LocalisedText } from '../../../engine/level/document';
import { closeDialog } from '../../shell/on-demand';
import { useShell } from '../../shell/shell-state';
import { guessKind } from '../../store/kind';
import { jsonIn } from '../../store/syntax';
import { localised } from '../../strings';
import type { PackFile } from '../../workspace/pack';
import { addArrival } from './add-arrival';
import { ArrivalDialog } from './ArrivalDialog';
import { refuseTotal } from './entries';
import { listFolder } from './list-folder';
import { listPlayable } from './list-playable';
import { listZip } from './list-zip';
import { readEntries, type Arrival } from './read-entries';

function nameOf({ pack }: Arrival, otherwise: string): string {
  const json = pack && jsonIn(pack.text);
  const name = isObject(json) && localised((json.name ?? undefined) as LocalisedText | undefined);
  return (typeof name === 'string' && name.trim()) || otherwise;
}

/** Resolves once the dialog has gone, so that several are asked about in turn. */
function ask(arrival: Arrival, fileName: string): Promise<void> {
  const Asking = (): ReactNode => (
    <ArrivalDialog name={nameOf(arrival, fileName)} arrival={arrival} onClose={closeDialog} />
  );
  useShell.setState({ dialog: Asking });
  return new Promise((resolve) => {
    const stop = useShell.subscribe(({ dialog }) => {
      if (dialog === Asking) return;
      stop();
      resolve();
    });
  });
}

/** Throws an error that says why not. */
export async function openZip(file: File): Promise<void> {
  refuseTotal(file.size);
  const entries = listZip(new Uint8Array(await file.arrayBuffer()));
  await ask(await readEntries(entries), file.name.replace(/\.zip$/i, ''));
}

/** Nothing but documents are added without a question. */
async function takeIn(arrival: Arrival, name: string): Promise<void> {
  const { pack, plugins, leftOut, guessed } = arrival;
  if (pack || plugins.length + leftOut.length + guessed.length > 0) await ask(arrival, name);
  else addArrival(arrival, false);
}

export async function openFolder(folder: FileSystemDirectoryEntry): Promise<void> {
  await takeIn(await readEntries(await listFolder(folder)), folder.name);
}

/** Throws an error that says why not. */
export async function openPlayable(file: File): Promise<void> {
  refuseTotal(file.size);
  const arrival = await readEntries(listPlayable(await file.text()));
  // The first is the one that opens.
  const rank = ({ text }: PackFile): number => Number(isRecipeKind(guessKind(text)));
  arrival.documents.sort((a, b) => rank(a) - rank(b));
  await takeIn(arrival, file.name.replace(/\.html?$/i, ''));
}
