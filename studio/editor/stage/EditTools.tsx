import { ChevronDown, Eye, EyeOff, Moon, RotateCwSquare, Route, Scan, Sun, Undo2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { useShallow } from 'zustand/react/shallow';
import { addQuarters } from '../../engine/level/frame';
import { allowedBy } from '../../engine/level/levers';
import { sameSize } from '../../engine/maths/geometry';
import { PlayFromButton } from '../runs/PlayFromButton';
import { useStudio } from '../store';
import { Button, IconButton, PopoverButton } from '../ui';
import { dismissGhost } from './ghost';
import { useStage } from './stage-store';
import { ThemePicker } from './ThemePicker';
import { onDemand } from './tools/on-demand';
import { strings } from './tools/strings';
import { spaced } from './tools/toolbar/spaced';

const SizeMenu = onDemand(async () => (await import('./tools/toolbar/SizeItems')).SizeMenu);
const LevelSettings = onDemand(async () => (await import('./tools/toolbar/LevelSettings')).LevelSettings);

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

/** The level's theme, size, levers, turns and pins, and then ways of looking at it, which change nothing. */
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
  const { toolbar } = strings;
  if (isWatching)
    return (
      <Button variant="quiet" icon={Undo2} onPress={dismissGhost}>
        {toolbar.back} <kbd className="ui-kbd">{toolbar.escape}</kbd>
      </Button>
    );

  const trigger = (
    <Button
      variant="quiet"
      icon={Scan}
      className="stage-size"
      aria-label={toolbar.windowSize(spaced({ w, h }))}
    >
      {spaced({ w, h })}
      <ChevronDown size={12} aria-hidden />
    </Button>
  );
  return (
    <>
      <LevelTheme />
      <PopoverButton trigger={trigger} opens="menu">
        {(anchor) => <SizeMenu {...anchor} present={{ w, h }} />}
      </PopoverButton>
      {!sameSize({ w, h }, reference) && (
        <Button
          variant="quiet"
          icon={Undo2}
          className="stage-reset"
          aria-label={toolbar.referenceSize}
          onPress={() => surface.resize(reference)}
        >
          <span>{toolbar.referenceSize}</span>
        </Button>
      )}
      <LevelSettings />
      <span className="stage-spacer" />
      <PlayFromButton />
      {(mayTurn || quarter !== 0) && (
        <IconButton
          icon={RotateCwSquare}
          label={toolbar.turnView}
          onPress={() => surface.holdUpright(addQuarters(quarter, -1))}
        />
      )}
      <IconButton
        icon={Route}
        label={toolbar.showRoute}
        isSelected={showRoute}
        onPress={() => useStage.setState({ showRoute: !showRoute })}
      />
      <IconButton
        icon={showHidden ? Eye : EyeOff}
        label={toolbar.showHidden}
        isSelected={showHidden}
        onPress={() => useStage.setState({ showHidden: !showHidden })}
      />
      <span className="stage-divider" />
      <IconButton
        icon={Sun}
        className="stage-scheme"
        label={toolbar.light}
        isSelected={scheme === 'light'}
        onPress={() => surface.setScheme('light')}
      />
      <IconButton
        icon={Moon}
        className="stage-scheme"
        label={toolbar.dark}
        isSelected={scheme === 'dark'}
        onPress={() => surface.setScheme('dark')}
      />
    </>
  );
}
