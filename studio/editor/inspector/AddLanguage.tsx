import { Languages } from 'lucide-react';
import type { ReactNode } from 'react';
import { LANGUAGES } from '../../views/language';
import { IconButton, Menu, MenuItem } from '../ui';
import { strings } from './strings';

/** Offers those of the studio's languages that a text lacks. */
export function AddLanguage({ taken, onAdd }: { taken: string[]; onAdd(code: string): void }): ReactNode {
  const offered = Object.entries(LANGUAGES).filter(([code]) => !taken.includes(code));
  const button = (
    <IconButton icon={Languages} label={strings.addLanguage} isDisabled={offered.length === 0} />
  );
  return (
    <Menu trigger={button} placement="bottom end">
      {offered.map(([code, name]) => (
        <MenuItem key={code} label={name} onAction={() => onAdd(code)} />
      ))}
    </Menu>
  );
}
