import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import './empty-state.css';

export interface EmptyStateProps {
  icon: LucideIcon;
  title: string;
  help?: string;
  role?: 'alert';
  /** Buttons. */
  children?: ReactNode;
}

/** Stands in for a panel that has nothing to show, and says what to do. */
export function EmptyState({ icon: Icon, title, help, role, children }: EmptyStateProps): ReactNode {
  return (
    <div className="ui-empty" role={role}>
      <Icon size={20} aria-hidden />
      <h2>{title}</h2>
      {help && <p>{help}</p>}
      {children && <div>{children}</div>}
    </div>
  );
}
