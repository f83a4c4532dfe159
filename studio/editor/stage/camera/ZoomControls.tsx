import { Maximize, Minus, Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button, IconButton, Menu, MenuItem } from '../../ui';
import type { CameraAction } from './actions';
import { shortcutOf } from './commands';
import { strings } from './strings';
import './camera.css';

export interface ZoomControlsProps {
  scale: number;
  hasSelection: boolean;
  onAction(action: CameraAction): void;
}

/** The buttons stay enabled at the limits, since one that was disabled under a key would drop the focus. */
export function ZoomControls({ scale, hasSelection, onAction }: ZoomControlsProps): ReactNode {
  const percent = Math.max(1, Math.round(scale * 100));
  const named = (action: CameraAction): { label: string; shortcut: string } => ({
    label: strings[action],
    shortcut: shortcutOf(action),
  });
  return (
    <div className="stage-zoom" role="group" aria-label={strings.zoom}>
      <IconButton icon={Minus} {...named('zoomOut')} onPress={() => onAction('zoomOut')} />
      <Menu
        placement="top"
        trigger={
          <Button variant="quiet" className="stage-zoom-level" aria-label={strings.zoomMenu(percent)}>
            {strings.percent(percent)}
          </Button>
        }
      >
        {(['zoomToFit', 'zoomToSelection', 'zoomToActual'] as const).map((action) => (
          <MenuItem
            key={action}
            {...named(action)}
            isDisabled={action === 'zoomToSelection' && !hasSelection}
            onAction={() => onAction(action)}
          />
        ))}
      </Menu>
      <IconButton icon={Plus} {...named('zoomIn')} onPress={() => onAction('zoomIn')} />
      <IconButton icon={Maximize} {...named('zoomToFit')} onPress={() => onAction('zoomToFit')} />
    </div>
  );
}
