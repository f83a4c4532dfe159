import { Package } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button, Tooltip } from '../ui';
import { usePack } from '../workspace/pack';
import { showPacks } from './commands';
import { strings } from './strings';
import './pack-switcher.css';

/** The open pack's name in the top bar. */
export function PackSwitcher(): ReactNode {
  const name = usePack((pack) => pack.name);
  return (
    <Tooltip content={strings.switcherHelp}>
      <Button
        variant="quiet"
        icon={Package}
        className="pack-switcher top-bar-optional"
        aria-label={strings.switcher(name)}
        aria-haspopup="dialog"
        onPress={showPacks}
      >
        <span>{name}</span>
      </Button>
    </Tooltip>
  );
}
