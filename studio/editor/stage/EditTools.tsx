import { ChevronDown, Eye, EyeOff, Moon, RotateCwSquare, Route, Scan, Sun, Undo2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { useShallow } from 'zustand/react/shallow';
import type { LevelDocument } from '../../engine/level/document';
import { addQuarters } from '../../engine/level/frame';
import { allowedBy, openingWindow } from '../../engine/level/levers';
import { LARGEST_WINDOW, SMALLEST_WINDOW } from '../../engine/level/physics';
import { sameSize, type Size } from '../../engine/maths/geometry';
import { PlayFromButton } from '../runs/PlayFromButton';
import { useStudio } from '../store';
import { Button, IconButton, Menu, MenuItem } from '../ui';
import { dismissGhost, runOf } from './ghost';
import { useStage } from './stage-store';
import { ThemePicker } from './ThemePicker';

const spaced = ({ w, h }: Size): string => `${w} × ${h}`;

function sizesToTry(level: LevelDocument, solved: Size | undefined): [name: string, size: Size][] {
  const named: [string, Size][] = [
    ['Reference', level.reference],
    ['As it opens', openingWindow(level)],
    ['As the solver ran it', solved ?? level.reference],
    ['Smallest', SMALLEST_WINDOW],
    ['Small', { w: 640, h: 420 }],
    ['Tall', { w: 600, h: 800 }],
    ['Laptop', { w: 1360, h: 620 }],
    ['Largest', LARGEST_WINDOW],
  ];
  return named.filter(([, size], index) => named.findIndex(([, other]) => sameSize(size, other)) === index);
}

function SizeItems(): ReactNode {
  const level = useStudio((studio) => studio.level);
  const solved = useStudio((studio) => runOf(studio.proof)?.window);
  return (level ? sizesToTry(level, solved) : []).map(([name, size]) => (
    <MenuItem
      key={name}
      label={name}
      shortcut={spaced(size)}
      onAction={() => useStage.getState().surface?.resize(size)}
    />
  ));
}

function LevelTheme(): ReactNode {
  const { edit, ...picker } = useStudio(
    useShallow(({ level, library, layerTypes, stale, edit }) => ({
      value: level?.theme,
      library,
      layerTypes,
      isDisabled: stale,
      edit,
    })),
  );
  const pointer = '/theme';
  return (
    <ThemePicker
      {...picker}
      onChange={(value) => edit([value ? { op: 'set', pointer, value } : { op: 'remove', pointer }])}
    />
  );
}

/** The level's theme, and ways of looking at the level, which do not change the document. */
export function EditTools(): ReactNode {
  // Not the level itself, which is new on every frame of a drag.
  const reference = useStudio(useShallow(({ level }) => level?.reference));
  const mayTurn = useStudio(({ level }) => level !== undefined && allowedBy(level).turn !== 'never');
  const { surface, showRoute, showHidden, w, h, scheme, quarter, isWatching } = useStage(
    useShallow(({ surface, showRoute, showHidden, status }) => ({
      surface,
      showRoute,
      showHidden,
      ...status?.window,
      scheme: status?.scheme,
      quarter: status?.quarter ?? 0,
      isWatching: status?.mode === 'watching',
    })),
  );
  if (!reference || !surface || !w || !h) return null;
  if (isWatching)
    return (
      <Button variant="quiet" icon={Undo2} onPress={dismissGhost}>
        Back to editing <kbd className="ui-kbd">Esc</kbd>
      </Button>
    );

  const trigger = (
    <Button
      variant="quiet"
      icon={Scan}
      className="stage-size"
      aria-label={`Window size: ${spaced({ w, h })}`}
    >
      {spaced({ w, h })}
      <ChevronDown size={12} aria-hidden />
    </Button>
  );
  return (
    <>
      <LevelTheme />
      <Menu trigger={trigger}>
        <SizeItems />
      </Menu>
      {!sameSize({ w, h }, reference) && (
        <Button
          variant="quiet"
          icon={Undo2}
          className="stage-reset"
          aria-label="Reference size"
          onPress={() => surface.resize(reference)}
        >
          <span>Reference size</span>
        </Button>
      )}
      <span className="stage-spacer" />
      <PlayFromButton />
      {(mayTurn || quarter !== 0) && (
        <IconButton
          icon={RotateCwSquare}
          label="Turn the view"
          onPress={() => surface.holdUpright(addQuarters(quarter, -1))}
        />
      )}
      <IconButton
        icon={Route}
        label="Show the solver's route"
        isSelected={showRoute}
        onPress={() => useStage.setState({ showRoute: !showRoute })}
      />
      <IconButton
        icon={showHidden ? Eye : EyeOff}
        label="Show hidden blocks and how far blocks travel"
        isSelected={showHidden}
        onPress={() => useStage.setState({ showHidden: !showHidden })}
      />
      <span className="stage-divider" />
      <IconButton
        icon={Sun}
        label="Preview the light scheme"
        isSelected={scheme === 'light'}
        onPress={() => surface.setScheme('light')}
      />
      <IconButton
        icon={Moon}
        label="Preview the dark scheme"
        isSelected={scheme === 'dark'}
        onPress={() => surface.setScheme('dark')}
      />
    </>
  );
}
