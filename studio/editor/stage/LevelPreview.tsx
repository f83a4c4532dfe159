import { useEffect, useRef, useState, type ReactNode } from 'react';
import type { LevelDocument } from '../../engine/level/document';
import type { Theme } from '../../engine/theme/recipe';
import { startRuntime } from '../../hosts/browser/worker-runtime';
import { createGameSurface, type GameSurface, type ViewKind } from '../../views/play';
import { createDresser } from './dresser';

export interface LevelPreviewProps {
  level: LevelDocument;
  theme: Theme;
  view: ViewKind;
  /** Shows the dark scheme. Left out, it follows `theme.isNight`, which a theme with no `night` never sets. */
  night?: boolean;
}

interface Mounted {
  surface: GameSurface;
  dress: ReturnType<typeof createDresser>;
}

/** A level dressed in a theme, whatever its own. It fills its parent, which needs a size of its own. */
export function LevelPreview({ level, theme, view, night = theme.isNight }: LevelPreviewProps): ReactNode {
  const host = useRef<HTMLDivElement>(null);
  const [{ surface, dress }, setMounted] = useState<Partial<Mounted>>({});
  useEffect(() => {
    const runtime = startRuntime();
    const surface = createGameSurface(host.current!, runtime, { audience: 'author' });
    const dress = createDresser(surface);
    setMounted({ surface, dress });
    return () => {
      dress(undefined);
      surface.dispose();
      runtime.dispose();
    };
  }, []);
  useEffect(() => {
    // As its own scheme, so that the very first picture is of the one asked for.
    void surface?.open({ ...level, startScheme: night ? 'dark' : 'light' });
  }, [surface, level, night]);
  useEffect(() => dress?.({ light: theme, dark: theme }), [dress, theme]);
  useEffect(() => void surface?.setView(view), [surface, view]);
  return <div ref={host} className="level-preview" style={{ width: '100%', height: '100%' }} />;
}
