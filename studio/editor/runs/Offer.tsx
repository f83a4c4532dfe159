import { X, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button, IconButton } from '../ui';
import { strings } from './strings';
import './runs.css';

export interface OfferProps {
  icon: LucideIcon;
  title: string;
  detail: string;
  /** Left out when there is only something to say. */
  action?: { label: string; run(): void };
  onDismiss(): void;
}

/** A card over the stage, with one thing to do about what it says. */
export function Offer({ icon: Icon, title, detail, action, onDismiss }: OfferProps): ReactNode {
  return (
    <div className="run-offer" role="group" aria-label={title}>
      <Icon size={16} aria-hidden />
      <p>
        <b>{title}</b>
        {detail}
      </p>
      {action && (
        <Button variant="primary" onPress={action.run}>
          {action.label}
        </Button>
      )}
      <IconButton icon={X} label={strings.dismiss} onPress={onDismiss} />
    </div>
  );
}
