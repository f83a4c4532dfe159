import { Check, Copy } from 'lucide-react';
import { useRef, type ReactNode } from 'react';
import { Input, Label, Text, TextField } from 'react-aria-components';
import { Button } from '../ui';
import { strings } from './strings';
import { useCopy } from './use-copy';

interface LinkRowProps {
  label: string;
  help: string;
  link: string;
  isPrimary?: boolean;
  children?: ReactNode;
}

export function LinkRow({ label, help, link, isPrimary, children }: LinkRowProps): ReactNode {
  const input = useRef<HTMLInputElement>(null);
  const [result, copy] = useCopy(input);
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
