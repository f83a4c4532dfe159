import { Check, Download } from 'lucide-react';
import { useMemo, useState, type ReactNode } from 'react';
import { Radio, RadioGroup } from 'react-aria-components';
import { optionsFault } from '../../engine/plugin/export-options';
import type { ExportableDocument } from '../../engine/plugin/protocol';
import type { ExportedFile, ExporterInfo } from '../../engine/registry/exporter';
import { listBuiltInExporters } from '../../hosts/browser/export-runtime';
import { saidIn } from '../../views/language';
import { Progress } from '../share/Progress';
import { useTask } from '../share/use-task';
import { closeDialog } from '../shell/on-demand';
import { useStudio } from '../store';
import { localised } from '../strings';
import { Button, Dialog } from '../ui';
import { OptionField } from './OptionField';
import { Failure, Outcome } from './Outcome';
import { Sketch } from './Sketch';
import { strings } from './strings';
import { useExport } from './use-export';
import { isWindow, WindowField } from './WindowField';
import './export.css';

type Choices = Record<string, unknown>;

/** Until the page is closed, since an author exports for one engine again and again. */
const remembered: { formats: Record<string, string>; options: Record<string, Choices> } = {
  formats: {},
  options: {},
};

const listExporters = async (): Promise<ExporterInfo[]> => saidIn(await listBuiltInExporters());

function Formats(props: { all: ExporterInfo[]; chosen: string; onChange(key: string): void }): ReactNode {
  return (
    <RadioGroup
      className="export-formats"
      aria-label={strings.format}
      value={props.chosen}
      onChange={props.onChange}
    >
      {props.all.map(({ key, title, description }) => (
        <Radio key={key} value={key} autoFocus={key === props.chosen}>
          <strong>{title}</strong>
          <span>{description}</span>
          {key.includes('/') && <small>{strings.fromPlugin(key.split('/')[0])}</small>}
        </Radio>
      ))}
    </RadioGroup>
  );
}

function ExportForm({
  document,
  exporters,
}: {
  document: ExportableDocument;
  exporters: ExporterInfo[];
}): ReactNode {
  const level = document.kind === 'level' ? document : undefined;
  const [key, setKey] = useState(remembered.formats[document.kind]);
  const [allOptions, setAllOptions] = useState(remembered.options);
  const [window, setWindow] = useState(level?.reference);
  const exporter = exporters.find((each) => each.key === key) ?? exporters[0];
  const options: Choices | undefined = allOptions[exporter.key];
  const hasWindow = !level || isWindow(window!, level.reference);

  const request = useMemo(() => {
    // A plugin may have lost an option since it was remembered.
    const kept = Object.fromEntries(
      Object.keys(exporter.options ?? {}).map((name) => [name, options?.[name]]),
    );
    return hasWindow && !optionsFault(exporter.options, kept)
      ? { exporter, document, window, options: kept }
      : undefined;
  }, [exporter, document, window, hasWindow, options]);
  const { task, isAwaited, saved, download, stop } = useExport(request);

  // While a quick export runs again, the last one stays, so that the dialog does not jump.
  const [last, setLast] = useState<{ exporter: ExporterInfo; files: ExportedFile[] }>();
  const isRefreshing = task.status === 'working' && !exporter.usesTheme && last?.exporter === exporter;
  const files = task.status === 'done' ? task.result : isRefreshing ? last.files : undefined;
  if (files !== last?.files) setLast(files && { exporter, files });

  return (
    <div className="export">
      <Formats
        all={exporters}
        chosen={exporter.key}
        onChange={(chosen) => setKey((remembered.formats[document.kind] = chosen))}
      />
      <div className="export-details" tabIndex={0} role="group" aria-label={exporter.title}>
        {level && <Sketch level={level} window={hasWindow ? window! : level.reference} />}
        {level && <WindowField value={window!} reference={level.reference} onChange={setWindow} />}
        {Object.entries(exporter.options ?? {}).map(([name, schema]) => (
          <OptionField
            key={`${exporter.key} ${name}`}
            {...{ name, schema, value: options?.[name] }}
            onChange={(value) =>
              setAllOptions(
                (remembered.options = { ...allOptions, [exporter.key]: { ...options, [name]: value } }),
              )
            }
          />
        ))}
        {files && <Outcome files={files} isStale={isRefreshing} />}
      </div>
      <footer>
        {task.status === 'failed' && <Failure title={strings.failed} failure={task.failure} />}
        {task.status === 'working' && (isAwaited || !files) && (
          <Progress label={strings.working} share={undefined} />
        )}
        <p role="status">
          {saved && <Check size={14} aria-hidden />}
          {saved && strings.downloaded(saved)}
        </p>
        <Button onPress={isAwaited ? stop : closeDialog}>{isAwaited ? strings.stop : strings.close}</Button>
        <Button
          variant="primary"
          icon={Download}
          isDisabled={!request}
          isPending={isAwaited}
          onPress={download}
        >
          {task.status === 'failed' ? strings.again : strings.download}
        </Button>
      </footer>
    </div>
  );
}

export function ExportDialog(): ReactNode {
  const document = useStudio(({ level, board, recipe }) => level ?? board ?? recipe);
  const plugins = useStudio((state) => state.plugins);
  const builtIn = useTask(listExporters);
  const listed = builtIn.status === 'done' ? builtIn.result : undefined;
  const exporters = useMemo(
    () => [...(listed ?? []), ...plugins.flatMap(({ info }) => info.exporters)],
    [listed, plugins],
  );
  if (!document) return null;
  const offered = exporters.filter(({ kinds }) => kinds.includes(document.kind));
  return (
    <Dialog
      title={strings.title(localised(document.name) ?? document.id)}
      width={760}
      isOpen
      onOpenChange={closeDialog}
    >
      {builtIn.status === 'failed' && <Failure title={strings.notListed} failure={builtIn.failure} />}
      {builtIn.status === 'working' ? (
        <div className="export" data-waiting>
          <Progress label={strings.loading} share={undefined} />
        </div>
      ) : offered.length > 0 ? (
        <ExportForm key={`${document.kind} ${document.id}`} document={document} exporters={offered} />
      ) : (
        listed && <p>{strings.none}</p>
      )}
    </Dialog>
  );
}
