import { Clapperboard, Download, X } from 'lucide-react';
import { useMemo, useState, type ReactNode } from 'react';
import type { LevelDocument, Witness } from '../../../engine/level/document';
import { messageOf } from '../../../engine/wording';
import { downloadBlob, safeFileName } from '../../../hosts/browser/files';
import { Button, Segmented } from '../../ui';
import { Progress } from '../Progress';
import { strings } from '../strings';
import { useObjectUrl } from './use-object-url';
import { useTask, type Work } from '../use-task';
import type { Gif } from './make-gif';

const words = strings.gif;

/** In px. */
const LONGEST_SIDES = { small: 480, large: 720 };
type SizeName = keyof typeof LONGEST_SIDES;
const SIZES = (['small', 'large'] as const).map((value) => ({ value, label: words.sizes[value] }));

export function GifPanel({ level, witness }: { level: LevelDocument; witness: Witness }): ReactNode {
  const [sizeName, setSizeName] = useState<SizeName>('small');
  // Each try is a new object. Someone who wants less motion is shown none until they ask.
  const [attempt, setAttempt] = useState(matchMedia('(prefers-reduced-motion: reduce)').matches ? null : {});
  const work = useMemo<Work<Gif> | undefined>(
    () =>
      attempt
        ? async (context) =>
            (await import('./make-gif')).makeGif(level, witness, LONGEST_SIDES[sizeName], context)
        : undefined,
    [level, witness, sizeName, attempt],
  );
  const task = useTask(work);
  const gif = task.status === 'done' ? task.result : undefined;
  const url = useObjectUrl(gif?.blob);

  // One button does all three, so that the focus stays on it.
  const action = gif
    ? {
        icon: Download,
        'aria-label': words.download,
        children: strings.download,
        onPress: () => downloadBlob(safeFileName(level.id, 'gif'), gif.blob),
      }
    : task.status === 'working'
      ? { icon: X, children: strings.cancel, onPress: () => setAttempt(null) }
      : { icon: Clapperboard, children: words.make, onPress: () => setAttempt({}) };

  return (
    <>
      <div className="share-screen">
        {task.status === 'idle' && <p>{words.help}</p>}
        {task.status === 'working' && <Progress label={words.making} share={task.share} />}
        {task.status === 'failed' && (
          <p className="share-error" role="alert">
            {words.failed(messageOf(task.failure))}
          </p>
        )}
        {url && <img src={url} alt={words.picture} />}
      </div>
      <div className="share-buttons">
        <Segmented
          label={words.size}
          value={sizeName}
          options={SIZES}
          onChange={(chosen) => setSizeName(chosen)}
        />
        <span role="status">
          {gif &&
            [
              `${gif.size.w} × ${gif.size.h}`,
              words.seconds(gif.seconds),
              strings.bytes(gif.blob.size),
              ...(gif.speed > 1 ? [words.speed(gif.speed)] : []),
            ].join(' · ')}
        </span>
        <Button
          variant={task.status === 'working' ? 'secondary' : 'primary'}
          className="share-action"
          {...action}
        />
      </div>
    </>
  );
}
