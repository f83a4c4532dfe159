import { Check, Copy } from 'lucide-react';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { Input, Label, Text, TextField } from 'react-aria-components';
import { Button } from '../ui';
import { strings } from './strings';

const CONFIRMED_MS = 2000;

interface LinkRowProps {
  label: string;
  help: string;
  link: string;
  isPrimary?: boolean;
  children?: ReactNode;
}

export function LinkRow({ label, help, link, isPrimary, children }: LinkRowProps): ReactNode {
  const input = useRef<HTMLInputElement>(null);
  const [result, setResult] = useState<'copied' | 'failed'>();
  useEffect(() => {
    const timer = result === 'copied' ? setTimeout(() => setResult(undefined), CONFIRMED_MS) : undefined;
    return () => clearTimeout(timer);
  }, [result]);

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(link);
      setResult('copied');
    } catch {
      // A studio served over plain HTTP has no clipboard API.
      input.current?.focus();
      input.current?.select();
      setResult(document.execCommand('copy') ? 'copied' : 'failed');
    }
  }

  const copied = result === 'copied';
  return (
    <div className="share-row">
      <TextField className="share-field" value={link} isReadOnly>
        <div className="share-caption">
          <Label>{label}</Label>
          <Text slot="description">{help}</Text>
        </div>
        <Input ref={input} onFocus={({ target }) => target.setSelectionRange(0, link.length, 'backward')} />
      </TextField>
      {children}
      <Button
        variant={isPrimary ? 'primary' : 'secondary'}
        icon={copied ? Check : Copy}
        className="share-action"
        aria-label={copied ? strings.copied : strings.copyLink(label)}
        onPress={copy}
      >
        {copied ? strings.copied : strings.copy}
      </Button>
      {result === 'failed' && (
        <p className="share-error" role="alert">
          {strings.copyFailed}
        </p>
      )}
    </div>
  );
}
