import type { ReactNode } from 'react';
import { downloadText, safeFileName } from '../../hosts/browser/files';
import { isLoopback } from './address';
import { FileRow } from './FileRow';
import { makePlayableFile } from './playable-file';
import { strings } from './strings';

interface PlayableFileRowProps {
  document: Parameters<typeof makePlayableFile>[0];
  /** Of the site that its Remix leads to, unless that is on this machine. */
  root: string;
  isPrimary: boolean;
}

export function PlayableFileRow({ document, root, isPrimary }: PlayableFileRowProps): ReactNode {
  const name = safeFileName(document.id, 'html');
  const studioUrl = isLoopback(root) ? undefined : root;
  return (
    <FileRow
      {...strings.file}
      {...{ name, isPrimary }}
      download={async () => downloadText(name, await makePlayableFile(document, studioUrl))}
    />
  );
}
