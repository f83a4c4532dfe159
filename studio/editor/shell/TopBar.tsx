import { ChevronDown } from 'lucide-react';
import { useEffect, type ReactNode } from 'react';
import { Focusable } from 'react-aria-components';
import { CommandButton, CommandItem, useCommand } from '../commands/CommandControls';
import { runCommand } from '../commands/commands';
import { useStudio } from '../store';
import { strings } from '../strings';
import { Button, Menu, MenuSeparator, Segmented, Tooltip } from '../ui';
import { identify } from '../workspace/naming';
import logo from './logo.svg';
import { useShell } from './shell-state';
import './top-bar.css';

const useOtherAppearance = (): 'toLight' | 'toDark' =>
  useStudio((state) => (state.appearance === 'dark' ? 'toLight' : 'toDark'));

function MainMenu(): ReactNode {
  const otherAppearance = useOtherAppearance();
  const trigger = (
    <Button variant="quiet" className="top-bar-menu" aria-label={strings.topBar.menu}>
      <img src={logo} alt="" width={22} height={22} />
      <ChevronDown size={12} aria-hidden />
    </Button>
  );
  return (
    <Menu trigger={trigger}>
      <CommandItem command="palette" />
      <MenuSeparator />
      <CommandItem command="newLevel" />
      <CommandItem command="openFile" />
      <CommandItem command="duplicate" />
      <CommandItem command="download" />
      <MenuSeparator />
      <CommandItem command="undo" />
      <CommandItem command="redo" />
      <CommandItem command="revert" />
      <CommandItem command="deleteLevel" />
      <MenuSeparator />
      <CommandItem key={otherAppearance} command={otherAppearance} />
      <CommandItem command="followSystem" />
    </Menu>
  );
}

function Title(): ReactNode {
  const name = useStudio((state) => identify(state.text).name);
  const isPristine = useStudio(({ documents, openKey, text }) =>
    documents.some(({ key, original }) => key === openKey && original === text),
  );
  const saveState = useShell(({ unsaved, isSaving }) =>
    unsaved.length > 0 ? 'failed' : isPristine ? 'example' : isSaving ? 'saving' : 'saved',
  );
  useEffect(() => {
    document.title = `${name} · ${strings.product}`;
  }, [name]);

  return (
    <div className="top-bar-title">
      <h1>{name}</h1>
      <Tooltip content={strings.saveHelp[saveState]}>
        <Focusable>
          <span className="save-state" data-state={saveState} role="button">
            {strings.saveStates[saveState]}
          </span>
        </Focusable>
      </Tooltip>
    </div>
  );
}

function LabelledCommand({ command }: { command: 'play' | 'stop' | 'share' }): ReactNode {
  const { label, shortcut, run, ...look } = useCommand(command);
  return (
    <Tooltip content={label} shortcut={shortcut}>
      <Button
        {...look}
        aria-label={label}
        variant={command === 'share' ? 'secondary' : 'primary'}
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
        <kbd className="ui-kbd">{shortcut}</kbd>
      </Button>
    </Tooltip>
  );
}

const VIEWS = (['2d', '3d'] as const).map((value) => ({ value, label: strings.topBar[value] }));

export function TopBar(): ReactNode {
  const view = useStudio((state) => state.view);
  const playing = useStudio((state) => state.playing);
  return (
    <header className="top-bar">
      <div className="top-bar-side">
        <MainMenu />
        <Title />
      </div>
      <div className="top-bar-middle">
        <CommandButton command="undo" />
        <CommandButton command="redo" className="top-bar-optional" />
        <hr className="top-bar-optional" />
        <Segmented
          label={strings.topBar.view}
          value={view}
          options={VIEWS}
          onChange={(chosen) => runCommand(`view${chosen}`)}
        />
      </div>
      <div className="top-bar-side">
        <PaletteButton />
        <CommandButton command={useOtherAppearance()} className="top-bar-optional" />
        <hr className="top-bar-optional" />
        <LabelledCommand command="share" />
        <LabelledCommand command={playing ? 'stop' : 'play'} />
      </div>
    </header>
  );
}
