import { SquarePlus } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Size } from '../../engine/maths/geometry';
import { mechanicSchema } from '../../engine/registry/level-schema';
import { seedFor } from '../inspector/fields';
import { editableLevel } from '../stage/overlay/commands';
import { useStudio } from '../store';
import { strings } from '../strings';
import { IconButton, Menu, MenuItem, MenuSeparator } from '../ui';

const SOLID_SIZE = { w: 60, h: 60 };
/** In px, so that one does not hide the last. */
const STAGGER = 48;

/** In the upper middle of the window, and selected, ready to be dragged to its place. */
function addExtra(kind: string, { w, h }: Size, params: unknown = true): void {
  const level = editableLevel();
  if (!level) return;
  const { reference, extras } = level;
  const count = extras?.length ?? 0;
  const [ox, oy] = [(reference.w - w) / 2 + (count % 5) * STAGGER, -0.7 * reference.h - h / 2].map(
    Math.round,
  );
  const extra = { kind, rect: { ay: 1, ox, oy, ow: w, oh: h }, ...(params !== true && { [kind]: params }) };
  const pointer = `/extras/${count}`;
  useStudio
    .getState()
    .edit(
      [extras ? { op: 'insert', pointer, value: extra } : { op: 'set', pointer: '/extras', value: [extra] }],
      {
        select: pointer,
      },
    );
}

function Kinds(): ReactNode {
  const blocks = useStudio((studio) => studio.mechanics)
    .filter(({ blockSize }) => blockSize)
    .sort((a, b) => a.title.localeCompare(b.title));
  return (
    <>
      <MenuItem label={strings.parts.solid} onAction={() => addExtra('solid', SOLID_SIZE)} />
      <MenuSeparator />
      {blocks.map((block) => (
        <MenuItem
          key={block.key}
          label={block.title}
          description={block.description}
          onAction={() => addExtra(block.key, block.blockSize!, seedFor(mechanicSchema(block)))}
        />
      ))}
    </>
  );
}

/** Offers every kind of block that is placed freely, off the path. */
export function AddExtra(): ReactNode {
  const isDisabled = useStudio(({ level, stale, playing }) => !level || stale || playing);
  return (
    <Menu trigger={<IconButton icon={SquarePlus} label={strings.sidebar.addExtra} isDisabled={isDisabled} />}>
      <Kinds />
    </Menu>
  );
}
