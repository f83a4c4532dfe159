import { useEffect, useRef, useState, type ReactNode } from 'react';
import type { LevelDocument } from '../../engine/level/document';
import type { Theme } from '../../engine/theme/recipe';
import { startRuntime } from '../../hosts/browser/worker-runtime';
import { createGameSurface, type GameSurface, type ViewKind } from '../../views/play';

export interface LevelPreviewProps {
  level: LevelDocument;
  theme: Theme;
  view: ViewKind;
  /** Shows the dark scheme. Left out, it follows `theme.isNight`, which a theme with no `night` never sets. */
  night?: boolean;
}

/** A level dressed in a theme, whatever its own. It fills its parent, which needs a size of its own. */
export function LevelPreview({ level, theme, view, night = theme.isNight }: LevelPreviewProps): ReactNode {
  const host = useRef<HTMLDivElement>(null);
  const [surface, setSurface] = useState<GameSurface>();
  useEffect(() => {
    const runtime = startRuntime();
    const mounted = createGameSurface(host.current!, runtime, { audience: 'author' });
    setSurface(mounted);
    return () => {
      mounted.dispose();
      runtime.dispose();
    };
  }, []);
  useEffect(
    () => void surface?.open(level).then(() => surface.setScheme(night ? 'dark' : 'light')),
    [surface, level, night],
  );
  useEffect(() => void surface?.setView(view), [surface, view]);
  return <div ref={host} className="level-preview" style={{ width: '100%', height: '100%' }} />;
}
