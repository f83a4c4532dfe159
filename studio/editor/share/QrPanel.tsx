import { Download } from 'lucide-react';
import { useMemo, type ReactNode } from 'react';
import { downloadBlob, safeFileName } from '../../hosts/browser/files';
import { Button } from '../ui';
import { isLoopback } from './address';
import { Note } from './notes';
import { pngOf, QR_CAPACITY, qrCodeOf } from './qr-code';
import { strings } from './strings';

const words = strings.qr;

const LARGEST_PX = 340;
/** With fewer pixels than this to a module, a camera has trouble with the code on a screen. */
const COMFORTABLE_PITCH = 3;

interface QrPanelProps {
  /** Left out for a document that is too big for one. */
  link: string | undefined;
  /** The document's, which names the files. */
  id: string;
}

export function QrPanel({ link, id }: QrPanelProps): ReactNode {
  const code = useMemo(() => (link === undefined ? undefined : qrCodeOf(link)), [link]);
  if (link === undefined) return <Note tone="info">{words.noLink}</Note>;
  if (!code) return <Note tone="info">{words.tooLong(link.length, QR_CAPACITY)}</Note>;
  // A whole number of pixels to a module keeps them all the same size.
  const pitch = Math.max(2, Math.floor(LARGEST_PX / code.modules.length));
  const side = pitch * code.modules.length;
  const save = (extension: string, blob: Blob): void =>
    downloadBlob(safeFileName(`${id} qr`, extension), blob);
  return (
    <>
      <img
        className="share-qr"
        src={`data:image/svg+xml,${encodeURIComponent(code.svg)}`}
        alt={words.picture}
        width={side}
        height={side}
      />
      <div className="share-buttons">
        <span>{pitch < COMFORTABLE_PITCH ? words.dense : words.help}</span>
        <Button
          icon={Download}
          aria-label={words.download('SVG')}
          onPress={() => save('svg', new Blob([code.svg], { type: 'image/svg+xml' }))}
        >
          SVG
        </Button>
        <Button
          variant="primary"
          icon={Download}
          aria-label={words.download('PNG')}
          onPress={async () => save('png', await pngOf(code))}
        >
          PNG
        </Button>
      </div>
      {isLoopback(link) && <Note tone="info">{words.onlyHere}</Note>}
    </>
  );
}
