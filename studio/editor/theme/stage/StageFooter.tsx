import { Blend, Info, Move, PencilLine, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { useShallow } from 'zustand/react/shallow';
import { KeyHints, type KeyHint } from '../../shell/KeyHints';
import { useStudio } from '../../store';
import { Button } from '../../ui';
import { choose, useChoices, useMode } from './choices';
import { selectionTraits } from './handles/selected';
import { editedRecipe, layerName, soloLayer, useHasNight, useSubject } from './scene';
import { strings } from './strings';

const { hints: words } = strings;
const ARROWS = ['←', '↑', '↓', '→'];

/** Whether a pane that can bear handles is on show. */
function useShowsHandles(): boolean {
  const subject = useSubject();
  const isSkin = useStudio((studio) => studio.kind === 'skin');
  return (
    useChoices(({ views }) => views !== '3d') &&
    (subject === 'texture' || ((subject === 'board' || subject === 'play') && !isSkin))
  );
}

function useHints(): KeyHint[] {
  const { hasGrips, hasPath } = useStudio(useShallow(selectionTraits));
  const { isVarying, isSketching, isDragging } = useMode();
  const showsHandles = useShowsHandles();
  if (isVarying)
    return [
      [[], words.pick],
      [['Esc'], words.leave],
    ];
  if (!hasGrips || !showsHandles) return [];
  if (isSketching)
    return [
      [[], words.sketch],
      [['Esc'], words.cancel],
    ];
  if (isDragging)
    return [
      [['Shift'], words.snap],
      [['Esc'], words.cancel],
    ];
  if (!hasPath)
    return [
      [[], words.drag],
      [ARROWS, words.nudge],
    ];
  return [
    [[], words.insert],
    [[], words.append],
    [['Del'], words.remove],
  ];
}

/** Why the picture is not what the author may expect. */
function useNotice(): string | undefined {
  const { showsBothTimes, isTiled } = useChoices();
  const subject = useSubject();
  const hasNight = useHasNight();
  const wantsNight = useStudio(({ kind, night }) => kind === 'theme' && (night || showsBothTimes));
  const hasSeams = useStudio((studio) => editedRecipe(studio)?.tile === false);
  if (wantsNight && !hasNight && subject !== 'level') return strings.noNight;
  return subject === 'texture' && isTiled && hasSeams ? strings.notSeamless : undefined;
}

function LayerTools(): ReactNode {
  const { hasGrips, hasPath, hasMask } = useStudio(useShallow(selectionTraits));
  const isSketching = useMode((mode) => mode.isSketching);
  const { showsMask, views } = useChoices();
  const solo = useStudio((studio) => {
    const layer = soloLayer(studio);
    return layer && layerName(layer, studio.layerTypes);
  });
  const showsHandles = useShowsHandles();
  function reveal(): void {
    const isSkin = useStudio.getState().kind === 'skin';
    const subject = isSkin
      ? { skin: 'texture' as const }
      : useChoices.getState().theme === 'level' && { theme: 'board' as const };
    choose({ ...subject, views: views === '3d' ? 'both' : views });
  }
  return (
    <>
      {solo && (
        <Button
          variant="quiet"
          icon={X}
          className="recipe-solo"
          aria-label={`${strings.solo(solo)}: ${strings.endSolo}`}
          onPress={() => useStudio.getState().setSolo(undefined)}
        >
          {strings.solo(solo)}
        </Button>
      )}
      {!showsHandles && hasGrips && (
        <Button variant="quiet" icon={Move} onPress={reveal}>
          {strings.handles.reveal}
        </Button>
      )}
      {showsHandles && hasPath && (
        <Button
          variant="quiet"
          icon={PencilLine}
          aria-pressed={isSketching}
          onPress={() => useMode.setState({ isSketching: !isSketching })}
        >
          {strings.handles.sketch}
        </Button>
      )}
      {showsHandles && hasMask && (
        <Button
          variant="quiet"
          icon={Blend}
          aria-pressed={showsMask}
          onPress={() => choose({ showsMask: !showsMask })}
        >
          {strings.handles.tint}
        </Button>
      )}
    </>
  );
}

/** The selected layer's tools, and one quiet line on what can be done now. */
export function StageFooter(): ReactNode {
  const [hints, notice] = [useHints(), useNotice()];
  const isVarying = useMode((mode) => mode.isVarying);
  return (
    <div className="recipe-footer">
      {!isVarying && <LayerTools />}
      <div className="stage-hints">
        <p className="stage-notice" aria-live="polite">
          {notice && <Info size={13} aria-hidden />}
          {notice}
        </p>
        <KeyHints hints={hints} />
      </div>
    </div>
  );
}
