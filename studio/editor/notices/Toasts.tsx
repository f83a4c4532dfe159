import { CircleAlert, X } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import { strings } from '../strings';
import { Button, IconButton } from '../ui';
import { dismiss, useNotices, type Notice } from './notices';
import './notices.css';

const SHOWN_MS = 5000;
const SHOWN_WITH_ACTION_MS = 15_000;

function Toast({ id, message, detail, isError, action }: Notice & { id: number }): ReactNode {
  const [isHeld, setHeld] = useState(false);
  useEffect(() => {
    if (isError || isHeld) return;
    const timer = setTimeout(() => dismiss(id), action ? SHOWN_WITH_ACTION_MS : SHOWN_MS);
    return () => clearTimeout(timer);
  }, [id, isError, isHeld, action]);

  return (
    <div
      className="toast"
      role={isError ? 'alert' : 'status'}
      onPointerEnter={() => setHeld(true)}
      onPointerLeave={() => setHeld(false)}
      onFocus={() => setHeld(true)}
      onBlur={() => setHeld(false)}
    >
      {isError && <CircleAlert size={16} aria-hidden />}
      <p>
        {message}
        {detail && <small>{detail}</small>}
      </p>
      {action && (
        <Button
          onPress={() => {
            dismiss(id);
            action.run();
          }}
        >
          {action.label}
        </Button>
      )}
      <IconButton icon={X} label={strings.dismiss} onPress={() => dismiss(id)} />
    </div>
  );
}

export function Toasts(): ReactNode {
  const notices = useNotices((state) => state.notices);
  return (
    // The last attribute keeps it in use over a dialog.
    <section
      className="toasts"
      aria-label={strings.notices.region}
      aria-live="polite"
      data-react-aria-top-layer
    >
      {notices.map((notice) => (
        <Toast key={notice.id} {...notice} />
      ))}
    </section>
  );
}
