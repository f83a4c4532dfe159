import type { ReactNode } from 'react';
import { downloadText, safeFileName } from '../../hosts/browser/files';
import { isLoopback } from './address';
import { FileRow } from './FileRow';
import type { NeededPlugin } from './needed-plugins';
import type { makePlayableFile } from './playable-file';
import { strings } from './strings';

interface PlayableFileRowProps {
  document: Parameters<typeof makePlayableFile>[0];
  /** Of the site that its Remix leads to, unless that is on this machine. */
  root: string;
  plugins: readonly NeededPlugin[];
  isPrimary: boolean;
}

export function PlayableFileRow({ document, root, plugins, isPrimary }: PlayableFileRowProps): ReactNode {
  const name = safeFileName(document.id, 'html');
  const studioUrl = isLoopback(root) ? undefined : root;
  // The theme goes in painted, so its plugins need not.
  const inside = plugins.filter(({ onlyDresses }) => !onlyDresses);
  const lacking = inside.find(({ source }) => !source);
  const help = lacking
    ? strings.plugins.noFile(lacking.name)
    : inside.length > 0
      ? strings.plugins.inside(inside.length)
      : strings.file.help;
  const make = async (): Promise<string> =>
    (await import('./playable-file')).makePlayableFile(document, studioUrl, plugins);
  return (
    <FileRow
      {...strings.file}
      {...{ name, help, isPrimary }}
      isDisabled={lacking !== undefined}
      download={async () => downloadText(name, await make())}
    />
  );
}
