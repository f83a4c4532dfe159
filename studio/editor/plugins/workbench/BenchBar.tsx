import { ArrowLeft, Download, FlaskConical } from 'lucide-react';
import { useEffect, type ReactNode } from 'react';
import { describeShortcut, matches, type Shortcut } from '../../commands/shortcut';
import { useShell } from '../../shell/shell-state';
import { strings as studioStrings } from '../../strings';
import { Button, IconButton, Segmented, Tooltip } from '../../ui';
import { CheckedInput } from '../../ui/CheckedInput';
import { renamePlugin } from '../actions';
import { baseName, downloadPlugin } from '../download';
import { pluginAt, usePlugins, type StudioPlugin } from '../plugin-store';
import { useBench } from './bench-store';
import { saveNow } from './mirror-source';
import { runTest } from './run-test';
import { strings } from './strings';

const TEST: Shortcut = { key: 'enter' };
const SAVE: Shortcut = { key: 's' };
const SIDES = (['code', 'preview'] as const).map((value) => ({ value, label: strings.sides[value] }));

function download(key: string): void {
  saveNow();
  downloadPlugin(pluginAt(key)!);
}

function rename(key: string, file: string): void {
  saveNow();
  usePlugins.setState({ editing: renamePlugin(key, file) });
}

/** It stays in its folder. One that is off keeps its name, since adding it anew would run it. */
function FileName({ plugin: { key, file, isBundled, isOn } }: { plugin: StudioPlugin }): ReactNode {
  const folder = file.slice(0, file.length - baseName(file).length);
  function refusal(name: string): string | undefined {
    if (!/^[^./\\:*?"<>|][^/\\:*?"<>|]*\.[jt]s$/.test(name)) return strings.badName;
    const isTaken = usePlugins.getState().plugins.some((other) => other.file === folder + name);
    return isTaken ? strings.nameInUse : undefined;
  }
  if (isBundled || !isOn) return <h1>{file}</h1>;
  return (
    <CheckedInput
      label={strings.fileName}
      prefix={folder}
      value={baseName(file)}
      refusal={refusal}
      // Later, or the rest of the Enter that ends it would be typed into the source.
      onChange={(name) => setTimeout(() => pluginAt(key) && rename(key, folder + name))}
    />
  );
}

export function BenchBar({ plugin }: { plugin: StudioPlugin }): ReactNode {
  const { key, isOn } = plugin;
  const side = useBench((bench) => bench.side);
  const isDirty = useBench((bench) => bench.isDirty);
  const isTesting = useBench(({ test }) => test !== undefined && !test.report);
  const isRefused = usePlugins(({ unsaved }) => unsaved.includes(key));
  const isWriting = usePlugins((state) => state.isWriting);
  const saveState = useShell(({ unsaved, isSaving }) =>
    isRefused || unsaved.length > 0 ? 'failed' : isSaving || isDirty || isWriting ? 'saving' : 'saved',
  );

  useEffect(() => {
    function onKeyDown(event: KeyboardEvent): void {
      if (!matches(event, TEST) && !matches(event, SAVE)) return;
      event.preventDefault();
      event.stopPropagation();
      if (matches(event, SAVE)) saveNow();
      else if (isOn && !isTesting) void runTest(key);
    }
    addEventListener('keydown', onKeyDown, true);
    return () => removeEventListener('keydown', onKeyDown, true);
  }, [key, isOn, isTesting]);

  return (
    <header className="bench-bar">
      <Button
        variant="quiet"
        icon={ArrowLeft}
        className="bench-back"
        aria-label={strings.backLabel}
        onPress={() => usePlugins.setState({ editing: undefined })}
      >
        <span>{strings.back}</span>
      </Button>
      <FileName plugin={plugin} />
      <span className="save-state" data-state={saveState}>
        {studioStrings.saveStates[saveState]}
      </span>
      <IconButton icon={Download} label={strings.download} onPress={() => download(key)} />
      <Tooltip content={strings.untested} shortcut={describeShortcut(TEST)}>
        <Button
          variant="primary"
          icon={FlaskConical}
          isDisabled={!isOn}
          isPending={isTesting}
          onPress={() => void runTest(key)}
        >
          {strings.test}
        </Button>
      </Tooltip>
      <Segmented
        label={strings.sides.label}
        value={side}
        options={SIDES}
        onChange={(side) => useBench.setState({ side })}
      />
    </header>
  );
}
