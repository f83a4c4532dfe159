import { useCallback, useEffect, useRef, type ReactNode } from 'react';
import { useStudio } from '../../../store';
import { verdictOn } from '../../../store/examine-recipe';
import { resolveRecipe } from '../../../store/resolve-recipe';
import { showPixels } from '../../../theme/stage/panes/pixels';
import { summariseRecipe } from '../../../verdict/recipe-summary';
import { VerdictBarView } from '../../../verdict/VerdictBarView';
import { strings } from '../strings';
import type { PaneProps } from './trial';
import { faultFindings, useAnswer } from './use-answer';

const SIZE = 512;

export function RecipePane({ trial: { sandbox, reading }, onOpen }: PaneProps): ReactNode {
  const document = reading.recipe!;
  const canvas = useRef<HTMLCanvasElement>(null);
  const library = useStudio((studio) => studio.library);

  const painting = useAnswer(
    useCallback(async () => {
      const { theme, skin } = resolveRecipe(
        document,
        library,
        await sandbox.theme.layerTypes(),
        false,
      ).resolved;
      return (await sandbox.theme.paint(document.kind === 'skin' ? skin.black : theme, SIZE, ['picture']))
        .picture;
    }, [sandbox, document, library]),
  );
  useEffect(() => painting.value && showPixels(canvas.current!, painting.value, SIZE), [painting.value]);

  const judge = useCallback(
    () => sandbox.theme.judge({ document, library, neighbours: [] }),
    [sandbox, document, library],
  );
  // The picture comes first.
  const judging = useAnswer(painting.isPending || painting.failure ? undefined : judge);
  const findings = judging.isPending || judging.failure ? undefined : judging.value;
  const problems = reading.place(findings ?? faultFindings(painting.fault ? painting : judging, document));
  const summary = summariseRecipe({
    ...{ kind: document.kind, stale: false, problems, failure: painting.failure ?? judging.failure },
    judgement: findings && { verdict: verdictOn(findings), compared: undefined, alike: [] },
  });

  return (
    <>
      <div className="bench-stage bench-texture">
        <canvas ref={canvas} role="img" aria-label={strings.picture} />
      </div>
      <VerdictBarView summary={summary} problems={problems} onReveal={onOpen} />
    </>
  );
}
