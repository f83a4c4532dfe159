import { ChevronDown } from 'lucide-react';
import { useEffect, type ReactNode } from 'react';
import { Focusable } from 'react-aria-components';
import { CommandButton, useCommand } from '../commands/CommandControls';
import { runCommand } from '../commands/commands';
import { useKind } from '../kinds';
import { onDemand } from '../stage/tools/on-demand';
import { PackSwitcher } from '../storage/PackSwitcher';
import { openDocumentOf, useStudio } from '../store';
import { strings } from '../strings';
import { Button, PopoverButton, Segmented, Tooltip } from '../ui';
import { nameOf } from '../workspace/naming';
import logo from './logo.svg';
import { useOtherAppearance } from './other-appearance';
import { useShell } from './shell-state';
import './top-bar.css';

const MainMenuItems = onDemand(async () => (await import('./MainMenuItems')).MainMenuItems);

function MainMenu(): ReactNode {
  const trigger = (
    <Button variant="quiet" className="top-bar-menu" aria-label={strings.topBar.menu}>
      <img src={logo} alt="" width={22} height={22} />
      <ChevronDown size={12} aria-hidden />
    </Button>
  );
  return (
    <PopoverButton trigger={trigger} opens="menu">
      {(anchor) => <MainMenuItems {...anchor} />}
    </PopoverButton>
  );
}

function Title(): ReactNode {
  const name = useStudio((state) => nameOf(openDocumentOf(state)));
  const pristine = useStudio((state) => {
    const { builtIn, original, text } = openDocumentOf(state);
    return builtIn ? 'builtIn' : original === text ? 'example' : undefined;
  });
  const saveState = useShell(({ unsaved, isSaving }) =>
    unsaved.length > 0 ? 'failed' : (pristine ?? (isSaving ? 'saving' : 'saved')),
  );
  const home = useShell((state) => state.home);
  const file = useStudio((state) => openDocumentOf(state).file);
  const isShipped = saveState === 'builtIn' || saveState === 'example';
  useEffect(() => {
    document.title = `${name} · ${strings.product}`;
  }, [name]);

  return (
    <div className="top-bar-title">
      <h1>{name}</h1>
      <Tooltip content={home && !isShipped ? home.saveHelp(saveState, file) : strings.saveHelp[saveState]}>
        <Focusable>
          <span className="save-state" data-state={saveState} role="button">
            {strings.saveStates[saveState]}
          </span>
        </Focusable>
      </Tooltip>
    </div>
  );
}

function LabelledCommand({
  command,
  isPrimary,
}: {
  command: 'play' | 'stop' | 'share';
  isPrimary: boolean;
}): ReactNode {
  const { label, shortcut, run, ...look } = useCommand(command);
  return (
    <Tooltip content={label} shortcut={shortcut}>
      <Button
        {...look}
        aria-label={label}
        variant={isPrimary ? 'primary' : 'secondary'}
        className={`top-bar-labelled top-bar-${command}`}
        onPress={run}
      >
        <span>{label}</span>
      </Button>
    </Tooltip>
  );
}

function PaletteButton(): ReactNode {
  const { label, icon, shortcut, run } = useCommand('palette');
  return (
    <Tooltip content={label}>
      <Button variant="quiet" icon={icon} aria-label={label} className="top-bar-optional" onPress={run}>
        <kbd className="ui-kbd" data-key={shortcut} />
      </Button>
    </Tooltip>
  );
}

const VIEWS = (['1d', '2d', '3d'] as const).map((value) => ({ value, label: strings.topBar[value] }));

export function TopBar(): ReactNode {
  const view = useStudio((state) => state.view);
  const playing = useStudio((state) => state.playing);
  const { commands } = useKind();
  const isPlayable = commands.includes('play');
  return (
    <header className="top-bar">
      <div className="top-bar-side">
        <MainMenu />
        <PackSwitcher />
        <Title />
      </div>
      <div className="top-bar-middle">
        <CommandButton command="undo" />
        <CommandButton command="redo" className="top-bar-optional" />
        {commands.includes('view3d') && (
          <>
            <hr className="top-bar-optional" />
            <Segmented
              label={strings.topBar.view}
              value={view}
              options={VIEWS}
              onChange={(chosen) => runCommand(`view${chosen}`)}
            />
          </>
        )}
      </div>
      <div className="top-bar-side">
        <PaletteButton />
        <CommandButton command={useOtherAppearance()} className="top-bar-optional" />
        <hr className="top-bar-optional" />
        <LabelledCommand command="share" isPrimary={!isPlayable} />
        {isPlayable && <LabelledCommand command={playing ? 'stop' : 'play'} isPrimary />}
      </div>
    </header>
  );
}
