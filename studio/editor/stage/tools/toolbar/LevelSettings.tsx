import { ChevronDown, Pin, SlidersHorizontal, Waypoints } from 'lucide-react';
import type { ReactNode } from 'react';
import { Dialog, DialogTrigger, Popover } from 'react-aria-components';
import { useStudio } from '../../../store';
import { Button, IconButton, Menu } from '../../../ui';
import { strings } from '../strings';
import { LeversPanel } from './LeversPanel';
import { PinsPanel } from './PinsPanel';
import { TurnItems } from './TurnItems';
import './toolbar.css';

function Panel({
  trigger,
  label,
  children,
}: {
  trigger: ReactNode;
  label: string;
  children: ReactNode;
}): ReactNode {
  return (
    <DialogTrigger>
      {trigger}
      <Popover className="ui-popover" placement="bottom start" offset={4}>
        <Dialog className="tool-panel" aria-label={label}>
          {children}
        </Dialog>
      </Popover>
    </DialogTrigger>
  );
}

/** The toolbar's buttons for levers, quarter turns and pins. */
export function LevelSettings(): ReactNode {
  const count = useStudio(({ level }) => level?.levers?.length ?? 0);
  const isDisabled = useStudio((studio) => studio.stale);
  const { levers, turns, pins } = strings;
  const leversButton = (
    <Button
      variant="quiet"
      icon={SlidersHorizontal}
      className="tool-levers"
      aria-label={levers.button(count)}
      isDisabled={isDisabled}
    >
      <span>{levers.title}</span>
      {count > 0 && <b data-count={count} />}
      <ChevronDown size={12} aria-hidden />
    </Button>
  );
  return (
    <>
      <Panel trigger={leversButton} label={levers.title}>
        <LeversPanel />
      </Panel>
      <Menu trigger={<IconButton icon={Waypoints} label={turns.title} isDisabled={isDisabled} />}>
        <TurnItems />
      </Menu>
      <Panel
        trigger={<IconButton icon={Pin} label={pins.title} isDisabled={isDisabled} />}
        label={pins.title}
      >
        <PinsPanel />
      </Panel>
    </>
  );
}
