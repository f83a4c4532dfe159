import { Footprints } from 'lucide-react';
import { lazy, Suspense, type ReactNode } from 'react';
import { LevelPreview } from '../../../stage/LevelPreview';
import { useStudio } from '../../../store';
import type { Resolved } from '../../../store/state';
import { EmptyState } from '../../../ui';
import { useChoices, type Subject } from '../choices';
import { LayerOverlay } from '../handles/LayerOverlay';
import { useHasNight, useScene, useSubject, useViews, type Scene } from '../scene';
import { strings } from '../strings';
import { BoardPicture } from './BoardPicture';
import { useLevels } from './levels';
import { MarblesPicture } from './MarblesPicture';
import { TexturePicture } from './TexturePicture';

const PlayPicture = lazy(async () => ({ default: (await import('./PlayPicture')).PlayPicture }));

const ThemeProjection = lazy(async () => ({
  default: (await import('../../../board/Projection')).ThemeProjection,
}));

type ViewMode = '2d' | '3d';

function LevelPicture({ scene, view }: { scene: Scene; view: ViewMode }): ReactNode {
  const { level } = useLevels();
  if (!level) return <EmptyState icon={Footprints} title={strings.noLevel} help={strings.noLevelHelp} />;
  return (
    <div className="recipe-picture">
      <LevelPreview level={level} theme={scene.theme} view={view} night={scene.isDark} />
    </div>
  );
}

function Content({ scene, subject, view }: { scene: Scene; subject: Subject; view: ViewMode }): ReactNode {
  const { theme, skin, edited } = scene;
  const isSkin = useStudio((studio) => studio.kind === 'skin');
  const map = useChoices((choices) => choices.map);
  const repeats = useChoices(({ isTiled }) => (isTiled && subject === 'texture' ? 2 : 1));
  if (subject === 'level') return <LevelPicture scene={scene} view={view} />;
  if (subject === 'play')
    return (
      <>
        <Suspense>
          <PlayPicture theme={theme} skin={skin} view={view} />
        </Suspense>
        {view === '2d' && !isSkin && <LayerOverlay recipe={edited} night={scene.isDark} repeats={1} />}
      </>
    );
  if (view === '3d') {
    const solid = subject === 'marbles' ? 'marbles' : 'solid';
    return <BoardPicture key={solid} view={solid} theme={theme} skin={skin} />;
  }
  if (subject === 'marbles') return <MarblesPicture skin={skin} />;
  return (
    <>
      {subject === 'texture' ? (
        <TexturePicture recipe={edited} map={map} repeats={repeats} />
      ) : (
        <BoardPicture view="flat" theme={theme} skin={skin} />
      )}
      {(subject === 'texture' || !isSkin) && (
        <LayerOverlay recipe={edited} night={scene.isDark} repeats={repeats} />
      )}
    </>
  );
}

function Row({
  resolved,
  isDark,
  isNamed,
}: {
  resolved: Resolved;
  isDark: boolean;
  isNamed: boolean;
}): ReactNode {
  const scene = useScene(resolved, isDark);
  const chosen = useSubject();
  const isSkin = useStudio((studio) => studio.kind === 'skin');
  const side = useStudio((studio) => studio.side);
  return useViews().map((view) => {
    // A bare texture has no 3D form, so what wears it stands beside it.
    const subject = view === '3d' && chosen === 'texture' ? (isSkin ? 'marbles' : 'board') : chosen;
    const caption = isNamed
      ? strings[isDark ? 'night' : 'day']
      : isSkin && subject === 'texture' && strings.sides[side];
    const name = [strings.shownIn(strings.subjects[subject], strings.viewNames[view]), caption]
      .filter(Boolean)
      .join(', ');
    return (
      <figure
        key={subject === 'play' ? subject : view}
        className="recipe-pane"
        aria-label={name}
        data-view={view}
        data-subject={subject}
      >
        <Content scene={scene} subject={subject} view={view} />
        {caption && <span className="recipe-caption">{caption}</span>}
      </figure>
    );
  });
}

/** One pane for each view and time of day. */
export function Panes({ resolved }: { resolved: Resolved }): ReactNode {
  const night = useStudio((studio) => studio.night);
  const hasNight = useHasNight();
  const subject = useSubject();
  const isSkin = useStudio((studio) => studio.kind === 'skin');
  const isBoth =
    useChoices((choices) => choices.showsBothTimes) &&
    !isSkin &&
    subject !== 'play' &&
    (hasNight || subject === 'level');
  const times = isBoth ? [false, true] : [night];
  const count = useViews().length * times.length;
  return (
    <div
      className="recipe-panes"
      data-count={count}
      data-wide={subject === 'level' || subject === 'marbles' || undefined}
    >
      {times.map((isDark, at) => (
        <Row key={at} resolved={resolved} isDark={isDark} isNamed={isBoth} />
      ))}
      <Suspense>{subject !== 'play' && <ThemeProjection look={resolved} />}</Suspense>
    </div>
  );
}
