// All of the hints but the button and its clock. It is fetched when first needed.
import { buildLevel } from '../../engine/level/build';
import type { LevelDocument } from '../../engine/level/document';
import { builtInRegistry } from '../../hosts/built-in-registry';
import type { GameSurface } from '../../views/play';
import { element, setAttribute, setText } from '../../views/play/element';
import { rootOf } from '../mount';
import { adviceFor, type Advice } from './advice';
import builtInWords from './built-in-words';
import { recall, remember } from './memory';
import { showPanel } from './panel';
import { climb, RUNG_COUNT } from './rungs';
import { situationOf } from './situation';
import { hintStrings } from './strings';
import { topicsOf, type MechanicWords } from './topics';
import './hints.css';

export interface Lesson {
  level: LevelDocument;
  surface: GameSurface;
  signal: AbortSignal;
  /** The built-ins', if left out. */
  mechanics?: readonly MechanicWords[];
}

export interface Coach {
  /** Lights the button if `seconds` of play, or the deaths so far, have earned a rung. */
  review(seconds: number): void;
  /** Opens the panel, or closes it. */
  toggle(): void;
}

export function startCoach(
  { level, surface, signal, mechanics = builtInWords }: Lesson,
  button: HTMLElement,
): Coach {
  const remembered = recall(level);
  const progress = { ...remembered };
  const badge = element('span', { class: 'hint-count', 'aria-hidden': 'true', hidden: '' });
  const announcer = element('span', { class: 'hint-announcer', role: 'status' });
  let left: ReturnType<typeof climb>['left'];
  let panel: HTMLDialogElement | undefined;
  button.append(badge);
  button.after(announcer);
  signal.addEventListener('abort', () => panel?.close());

  function light(): void {
    const isLit = progress.earned > progress.read;
    button.classList.toggle('lit', isLit);
    badge.toggleAttribute('hidden', !isLit);
    setText(badge, `${progress.earned}`);
    setAttribute(button, 'aria-label', isLit ? hintStrings.readyLabel : hintStrings.title);
    // A live region says nothing of the text that it arrives with.
    setTimeout(setText, 100, announcer, isLit ? hintStrings.ready(progress.earned, RUNG_COUNT) : '');
  }
  light();

  function advice(): Advice[] {
    const { scene, snapshot } = surface.status;
    if (!scene || !snapshot) return [];
    return adviceFor(buildLevel(level, builtInRegistry), situationOf(scene, snapshot), snapshot.wanted);
  }

  return {
    review(seconds) {
      const reached = climb(level.tier, { seconds, deaths: surface.status.deaths }, remembered.earned);
      left = reached.left;
      if (reached.earned <= progress.earned) return;
      progress.earned = reached.earned;
      remember(level, progress);
      light();
    },
    toggle() {
      if (panel || signal.aborted) return panel?.close();
      const { earned, read } = progress;
      const topics = topicsOf(level, mechanics);
      panel = showPanel({ earned, left, topics, advice, hasLevers: !!level.levers?.length }, rootOf(button));
      surface.suspend(true);
      panel.addEventListener('close', () => {
        panel = undefined;
        surface.suspend(false);
      });
      if (read === earned) return;
      progress.read = earned;
      remember(level, progress);
      light();
    },
  };
}
