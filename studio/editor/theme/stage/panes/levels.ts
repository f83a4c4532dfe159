import { useShallow } from 'zustand/react/shallow';
import type { LevelDocument } from '../../../../engine/level/document';
import { useStudio, type StudioDocument } from '../../../store';
import { useSummaries } from '../../../workspace/summaries';
import { useChoices } from '../choices';

/** The studio's levels that can be read, and the one chosen for the preview. */
export function useLevels(): { documents: StudioDocument[]; key?: string; level?: LevelDocument } {
  const keys = useSummaries(
    useShallow((summaries) => Object.keys(summaries).filter((key) => summaries[key]?.level)),
  );
  const readable = new Set(keys);
  const documents = useStudio(
    useShallow(({ documents }) => documents.filter(({ key }) => readable.has(key))),
  );
  const wanted = useChoices((choices) => choices.level);
  const key = (documents.find(({ key }) => key === wanted) ?? documents.at(0))?.key;
  const level = useSummaries((summaries) => (key === undefined ? undefined : summaries[key]?.level));
  return { documents, key, level };
}
