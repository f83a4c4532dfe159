import { Sparkles } from 'lucide-react';
import { useEffect, useMemo, useState, type ReactNode } from 'react';
import { Button as AriaButton } from 'react-aria-components';
import { hashText } from '../../../../engine/maths/random';
import { createLibrary } from '../../../../engine/theme/document';
import type { RecipeDocument } from '../../../../engine/theme/protocol';
import { resolveSkin, resolveTheme } from '../../../../engine/theme/resolve';
import { useStudio } from '../../../store';
import { judgePainter } from '../../../store/painters';
import { useMode } from '../choices';
import { PAUSE_MS } from '../painting/easel';
import { BoardPicture } from '../panes/BoardPicture';
import { MarblesPicture } from '../panes/MarblesPicture';
import { TexturePicture } from '../panes/TexturePicture';
import { useSubject } from '../scene';
import { strings } from '../strings';
import { findVariations, VARIATIONS } from './find-variations';
import { shuffle, useVariationSettings } from './variation-settings';
import type { Variation } from './vary';
import './variations.css';

const words = strings.variations;

/** Those found so far, with a gap where none was. They belong to `document`: their edits fit no other. */
function useVariations(document: RecipeDocument): (Variation | undefined)[] {
  const settings = useVariationSettings();
  const [result, setResult] = useState({ document, settings, found: [] as (Variation | undefined)[] });
  useEffect(() => {
    let isWanted = true;
    let found: (Variation | undefined)[] = [];
    async function search(): Promise<void> {
      const { library, layerTypes: types, text } = useStudio.getState();
      const seed = hashText(text.slice(0, 10_000)) + settings.round;
      for await (const variation of findVariations(judgePainter(), {
        ...settings,
        document,
        library,
        types,
        seed,
      })) {
        if (!isWanted) return;
        setResult({ document, settings, found: (found = [...found, variation]) });
      }
    }
    const giveUp = (): unknown =>
      isWanted &&
      setResult({ document, settings, found: Array.from({ length: VARIATIONS }, (_, at) => found[at]) });
    const timer = setTimeout(() => search().catch(giveUp), PAUSE_MS);
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  }, [document, settings]);
  return result.document === document && result.settings === settings ? result.found : [];
}

function Likeness({ document }: { document: RecipeDocument }): ReactNode {
  const night = useStudio((studio) => studio.night);
  const worn = useStudio((studio) => studio.resolved!.skin);
  const isOnBoard = useSubject() === 'board';
  const resolved = useMemo(() => {
    const { library, layerTypes } = useStudio.getState();
    return document.kind === 'skin'
      ? resolveSkin(document, layerTypes)
      : resolveTheme(document, createLibrary(library), layerTypes, { night });
  }, [document, night]);
  if ('skin' in resolved) return <MarblesPicture skin={resolved.skin} />;
  return isOnBoard ? (
    <BoardPicture view="flat" theme={resolved.theme} skin={worn} />
  ) : (
    <TexturePicture recipe={resolved.theme} />
  );
}

const leave = (): void => useMode.setState({ isVarying: false });

interface CellProps {
  document: RecipeDocument;
  label: string;
  moreLabel: string;
  /** Makes it the open document. The current one has none. */
  adopt?(): void;
}

function Cell({ document, label, moreLabel, adopt }: CellProps): ReactNode {
  const isStale = useStudio((studio) => studio.stale);
  const press = (then: () => void) => () => {
    adopt?.();
    then();
  };
  return (
    <li className="recipe-variation" aria-current={!adopt || undefined}>
      <Likeness document={document} />
      {!adopt && <span className="recipe-caption">{words.current}</span>}
      <AriaButton className="recipe-pick" aria-label={label} isDisabled={isStale} onPress={press(leave)} />
      <AriaButton
        className="recipe-more"
        aria-label={moreLabel}
        isDisabled={isStale}
        onPress={press(shuffle)}
      >
        <Sparkles size={13} aria-hidden />
        <span>{words.more}</span>
      </AriaButton>
    </li>
  );
}

/** The open theme or skin, with eight variations round it. */
export function VariationGrid({ document }: { document: RecipeDocument }): ReactNode {
  const found = useVariations(document);
  const cells = Array.from({ length: VARIATIONS }, (_, at) => {
    const variation = found[at];
    return variation ? (
      <Cell
        key={at}
        document={variation.document}
        label={words.pick(at + 1)}
        moreLabel={words.moreLike(at + 1)}
        adopt={() => useStudio.getState().edit(variation.edits)}
      />
    ) : (
      <li key={at} className="recipe-variation" data-empty aria-busy={at >= found.length}>
        {at < found.length && words.none}
      </li>
    );
  });
  const current = <Cell key="current" document={document} label={words.keep} moreLabel={words.more} />;
  return (
    <ul className="recipe-variations" aria-label={words.title}>
      {cells.toSpliced(VARIATIONS / 2, 0, current)}
    </ul>
  );
}
