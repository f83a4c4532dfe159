import { Play, Ruler } from 'lucide-react';
import type { ReactNode } from 'react';
import type { LevelDocument } from '../../../../engine/level/document';
import { openingWindow } from '../../../../engine/level/levers';
import { LARGEST_WINDOW, SMALLEST_WINDOW } from '../../../../engine/level/physics';
import { sameSize, type Size } from '../../../../engine/maths/geometry';
import { useStudio } from '../../../store';
import { AnchoredMenu, MenuItem, MenuSeparator, type Anchor } from '../../../ui';
import { runOf } from '../../ghost';
import { useStage } from '../../stage-store';
import { strings } from '../strings';
import { spaced } from './spaced';

function sizesToTry(level: LevelDocument, solved: Size | undefined): [name: string, size: Size][] {
  const { sizes } = strings;
  // A level that scrolls, or has panes, has no other size to try.
  if (level.scroll || level.panes) return [[sizes.reference, level.reference]];
  const named: [string, Size][] = [
    [sizes.reference, level.reference],
    [sizes.opening, openingWindow(level)],
    [sizes.solved, solved ?? level.reference],
    [sizes.smallest, SMALLEST_WINDOW],
    [sizes.small, { w: 640, h: 420 }],
    [sizes.tall, { w: 600, h: 800 }],
    [sizes.laptop, { w: 1360, h: 620 }],
    [sizes.largest, LARGEST_WINDOW],
  ];
  return named.filter(([, size], index) => named.findIndex(([, other]) => sameSize(size, other)) === index);
}

async function adopt(size: Size, as: 'makeReference' | 'makeOpening'): Promise<void> {
  const [{ changeLevel }, edits] = await Promise.all([import('../actions'), import('../edits/sizes')]);
  changeLevel((level) => edits[as](level, size));
}

/** Sizes to preview, and two ways to keep the `present` one. */
function SizeItems({ present }: { present: Size }): ReactNode {
  const level = useStudio((studio) => studio.level);
  const solved = useStudio((studio) => runOf(studio.proof)?.window);
  const { toolbar } = strings;
  if (!level) return null;
  return (
    <>
      {sizesToTry(level, solved).map(([name, size]) => (
        <MenuItem
          key={name}
          label={name}
          shortcut={spaced(size)}
          onAction={() => useStage.getState().surface?.resize(size)}
        />
      ))}
      <MenuSeparator />
      <MenuItem
        icon={Ruler}
        label={toolbar.makeReference}
        description={toolbar.makeReferenceHelp}
        isDisabled={sameSize(present, level.reference)}
        onAction={() => void adopt(present, 'makeReference')}
      />
      <MenuItem
        icon={Play}
        label={toolbar.makeOpening}
        description={level.scroll ? strings.levers.notWhileScrolling : toolbar.makeOpeningHelp}
        isDisabled={level.scroll !== undefined || sameSize(present, openingWindow(level))}
        onAction={() => void adopt(present, 'makeOpening')}
      />
    </>
  );
}

export const SizeMenu = ({ present, ...anchor }: Anchor & { present: Size }): ReactNode => (
  <AnchoredMenu {...anchor}>
    <SizeItems present={present} />
  </AnchoredMenu>
);
