import { Check, Copy } from 'lucide-react';
import { useRef, type ReactNode } from 'react';
import { Label, Text, TextArea, TextField } from 'react-aria-components';
import { safeFileName } from '../../hosts/browser/files';
import { Button } from '../ui';
import { isLoopback } from './address';
import { embedSnippet } from './embed-snippet';
import { Note } from './notes';
import { strings } from './strings';
import { useCopy } from './use-copy';

const words = strings.embed;

interface EmbedPanelProps {
  root: string;
  /** Left out for a document that is too big for one, which is then embedded by its file. */
  link: string | undefined;
  id: string;
}

export function EmbedPanel({ root, link, id }: EmbedPanelProps): ReactNode {
  const file = safeFileName(id, 'json');
  const field = useRef<HTMLTextAreaElement>(null);
  const [result, copy] = useCopy(field);
  const copied = result === 'copied';
  return (
    <>
      <TextField className="share-field" value={embedSnippet(root, link ?? file)} isReadOnly>
        <div className="share-caption">
          <Label>{words.label}</Label>
          <Text slot="description">{words.help}</Text>
        </div>
        <TextArea ref={field} rows={6} spellCheck={false} />
      </TextField>
      <div className="share-buttons">
        {result === 'failed' && (
          <p className="share-error" role="alert">
            {words.copyFailed}
          </p>
        )}
        <Button variant="primary" icon={copied ? Check : Copy} className="share-action" onPress={copy}>
          {copied ? strings.copied : words.copy}
        </Button>
      </div>
      {!link && <Note tone="info">{words.tooBig(file)}</Note>}
      {isLoopback(root) && <Note tone="info">{words.onlyHere}</Note>}
    </>
  );
}
