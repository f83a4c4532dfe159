import type { ReactNode } from 'react';
import { isObject } from '../../../engine/document/pointer';
import type { LocalisedText } from '../../../engine/level/document';
import { closeDialog } from '../../shell/on-demand';
import { useShell } from '../../shell/shell-state';
import { jsonIn } from '../../store/syntax';
import { localised } from '../../strings';
import { addArrival } from './add-arrival';
import { ArrivalDialog } from './ArrivalDialog';
import { refuseTotal } from './entries';
import { listFolder } from './list-folder';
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

/** A folder of nothing but documents is added without a question. */
export async function openFolder(folder: FileSystemDirectoryEntry): Promise<void> {
  const arrival = await readEntries(await listFolder(folder));
  const { pack, plugins, leftOut, guessed } = arrival;
  if (pack || plugins.length + leftOut.length + guessed.length > 0) await ask(arrival, folder.name);
  else addArrival(arrival, false);
}
