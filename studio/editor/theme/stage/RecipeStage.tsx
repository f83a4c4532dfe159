import { Palette } from 'lucide-react';
import { useEffect, type ReactNode } from 'react';
import { PluginBanner } from '../../plugins/Missing';
import { NothingToShow } from '../../shell/NothingToShow';
import { StaleBanner } from '../../stage/notices';
import { useStudio } from '../../store';
import { useMode } from './choices';
import { Panes } from './panes/Panes';
import { StageFooter } from './StageFooter';
import { StageTools } from './StageTools';
import { strings } from './strings';
import { VariationGrid } from './variations/VariationGrid';
import { VariationTools } from './variations/VariationTools';
import '../../stage/stage.css';
import './recipe-stage.css';

const rest = (): void => useMode.setState({ isVarying: false, isSketching: false });

/** A mode ends with Escape, or with what it was about. */
function endModesInTime(): () => void {
  const onKeyDown = ({ key, defaultPrevented }: KeyboardEvent): unknown =>
    key === 'Escape' && !defaultPrevented && rest();
  addEventListener('keydown', onKeyDown);
  const unsubscribe = useStudio.subscribe(({ openKey, selection }, before) => {
    if (openKey !== before.openKey) rest();
    else if (selection !== before.selection) useMode.setState({ isSketching: false });
  });
  return () => {
    removeEventListener('keydown', onKeyDown);
    unsubscribe();
    rest();
  };
}

function Nothing(): ReactNode {
  const kind = useStudio((studio) => (studio.kind === 'skin' ? 'skin' : 'theme'));
  return <NothingToShow icon={Palette} title={strings.empty[kind]} />;
}

/** Apart from the stage, so that an edit renders no tool. */
function Pictures({ isVarying }: { isVarying: boolean }): ReactNode {
  const recipe = useStudio((studio) => studio.recipe);
  const resolved = useStudio((studio) => studio.resolved);
  if (!recipe || !resolved) return <Nothing />;
  return isVarying ? <VariationGrid document={recipe} /> : <Panes resolved={resolved} />;
}

/** The open theme or skin: on the board, bare, or in a level, with the handles of the selected layer. */
export function RecipeStage(): ReactNode {
  const hasPicture = useStudio((studio) => studio.resolved !== undefined);
  const isStale = useStudio((studio) => studio.stale);
  const isVarying = useMode((mode) => mode.isVarying);
  useEffect(endModesInTime, []);
  return (
    <div className="stage recipe-stage" data-stale={isStale || undefined}>
      <div className="stage-tools">{hasPicture && (isVarying ? <VariationTools /> : <StageTools />)}</div>
      <div className="stage-area">
        <Pictures isVarying={isVarying} />
        {isStale && hasPicture && <StaleBanner />}
        {!isStale && <PluginBanner />}
      </div>
      {hasPicture && <StageFooter />}
    </div>
  );
}
