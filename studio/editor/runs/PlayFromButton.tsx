import type { ReactNode } from 'react';
import { describeShortcut } from '../commands/shortcut';
import { useStudio } from '../store';
import { IconButton } from '../ui';
import { runCommands } from './commands';
import { stepToPlayFrom } from './run-state';

export function PlayFromButton(): ReactNode {
  const { icon, label, shortcuts, run } = runCommands.playFromStep;
  const hasStep = useStudio((studio) => stepToPlayFrom(studio) !== undefined);
  return (
    <IconButton
      {...{ icon, label }}
      shortcut={describeShortcut(shortcuts[0])}
      isDisabled={!hasStep}
      onPress={run}
    />
  );
}
