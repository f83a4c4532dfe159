import type { ReactNode } from 'react';
import { closeDialog } from '../shell/on-demand';
import { Dialog } from '../ui';
import { shortcutSections } from './shortcut-sections';
import { strings } from './strings';
import './shortcut-sheet.css';

export const ShortcutSheet = (): ReactNode => (
  <Dialog title={strings.shortcuts} isOpen onOpenChange={closeDialog} width={980}>
    <div className="shortcut-sheet">
      {shortcutSections().map(({ title, rows }) => (
        <section key={title}>
          <h3>{title}</h3>
          <dl>
            {rows.map(({ keys, label }) => (
              <div key={label}>
                <dt>{label}</dt>
                <dd>
                  {keys.map((key) => (
                    <kbd key={key}>{key}</kbd>
                  ))}
                </dd>
              </div>
            ))}
          </dl>
        </section>
      ))}
    </div>
  </Dialog>
);
