import { SquarePlus } from 'lucide-react';
import type { ReactNode } from 'react';

import { listTools, type Tool } from '../stage/tools/tools';
import { useStudio } from '../store';
import { strings } from '../strings';
import { IconButton, Menu, MenuItem } from '../ui';

async function add(tool: Tool): Promise<void> {
  (await import('../stage/tools/actions')).addBySelection(tool);
}

function Kinds(): ReactNode {
  return listTools(useStudio((studio) => studio.mechanics))
    .filter(({ block, mechanic }) => block && (!mechanic || mechanic.blockSize))
    .map((tool) => (
      <MenuItem
        key={tool.id}
        label={tool.title}
        description={tool.description}
        onAction={() => void add(tool)}
      />
    ));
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
