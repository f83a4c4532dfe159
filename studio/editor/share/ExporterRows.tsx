import type { ReactNode } from 'react';
import type { ExportableDocument } from '../../engine/plugin/protocol';
import { usePlugins } from '../plugins/plugin-store';
import { FileRow } from './FileRow';
import { strings } from './strings';

/** A row for each loaded plugin's exporter of this kind of document. */
export function ExporterRows({ document }: { document: ExportableDocument }): ReactNode {
  const plugins = usePlugins((state) => state.plugins);
  const loaded = plugins.flatMap((plugin) => (plugin.isOn && plugin.loaded) || []);
  return loaded
    .flatMap(({ info }) => info.exporters)
    .filter(({ kind }) => kind === document.kind)
    .map(({ key, title, description }) => (
      <FileRow
        key={key}
        label={title}
        help={description}
        name={key}
        action={strings.plugins.export(title)}
        failed={strings.plugins.exportFailed}
        isPrimary={false}
        download={async () => (await import('./run-exporter')).downloadExport(key, document, loaded)}
      />
    ));
}
