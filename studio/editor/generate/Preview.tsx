import { useEffect, useRef, useState, type ReactNode } from 'react';
import type { LevelDocument } from '../../engine/level/document';
import { startRuntime } from '../../hosts/browser/worker-runtime';
import { formsOf } from '../../views/dress/forms';
import { createGameSurface, type GameSurface } from '../../views/play';
import { loadLayerTypes } from '../kinds/recipe';
import { createDresser } from '../stage/dresser';
import { useStudio } from '../store';
import { localised, strings as studioStrings } from '../strings';
import { strings } from './strings';

interface Mounted {
  surface: GameSurface;
  dress: ReturnType<typeof createDresser>;
}

/** The level at its spawn, in its theme, over a list of what is in it. */
export function Preview({ level, isStale }: { level: LevelDocument; isStale: boolean }): ReactNode {
  const host = useRef<HTMLDivElement>(null);
  const [{ surface, dress }, setMounted] = useState<Partial<Mounted>>({});
  const library = useStudio((studio) => studio.library);
  const layerTypes = useStudio((studio) => studio.layerTypes);
  const mechanics = useStudio((studio) => studio.mechanics);

  useEffect(() => {
    const runtime = startRuntime();
    const surface = createGameSurface(host.current!, runtime, { audience: 'author' });
    const dress = createDresser(surface);
    setMounted({ surface, dress });
    // Without them, the level is shown bare.
    loadLayerTypes().catch(() => undefined);
    return () => {
      dress(undefined);
      surface.dispose();
      runtime.dispose();
    };
  }, []);
  useEffect(() => void surface?.open(level), [surface, level]);
  useEffect(
    () => dress?.(formsOf(level.theme, library, layerTypes)),
    [dress, level.theme, library, layerTypes],
  );

  const steps = level.steps ?? level.segments!.flatMap((segment) => segment.steps);
  const theme = library.find(({ kind, id }) => kind === 'theme' && id === level.theme);
  const features = [
    ...mechanics.filter(({ key }) => steps.some((step) => key in step)).map(({ title }) => title),
    ...(level.segments ? [strings.elbow] : []),
  ];
  return (
    <figure className="generate-preview" data-stale={isStale || undefined}>
      <div role="img" aria-label={strings.preview(localised(level.name)!)}>
        <div className="generate-view" ref={host} inert />
      </div>
      <figcaption>
        <strong>{localised(theme?.name) ?? level.theme}</strong>
        <span>{[studioStrings.sidebar.stepCount(steps.length), ...features].join(' · ')}</span>
      </figcaption>
    </figure>
  );
}
