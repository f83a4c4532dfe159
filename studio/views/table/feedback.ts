import type { BoardUpdate } from '../../engine/board/protocol';
import { BOARD_SCORE, VIBRATIONS } from '../sound/board-score';
import { createSynthesiser } from '../sound/synthesiser';
import type { TableViewName } from '../table-view';
import type { Settings } from './settings';

export interface Feedback {
  /** `computerSeat` tells a win from a loss. */
  give(update: Pick<BoardUpdate, 'cue' | 'events'>, view: TableViewName, computerSeat?: number): void;
  dispose(): void;
}

/** Sound and vibration. The master switch alone governs the tune at the end of a game. */
export function createFeedback(settings: Settings): Feedback {
  const synthesiser = createSynthesiser(BOARD_SCORE);
  return {
    give({ cue, events }, view, computerSeat) {
      synthesiser.muted = !settings.isOn('sound');
      const kind = cue === 'score' ? 'move' : cue;
      if (cue && kind && settings.isOn(`${view} sound ${kind}`)) synthesiser.play({ type: cue, strength: 1 });
      if (kind && settings.isOn(`${view} vibration ${kind}`)) navigator.vibrate?.(VIBRATIONS[kind]);
      const winners = events.find((event) => event.type === 'gameOver')?.winners;
      if (winners)
        synthesiser.play({
          type: winners.some((seat) => seat !== computerSeat) ? 'won' : 'lost',
          strength: 1,
        });
    },
    dispose: synthesiser.dispose,
  };
}
