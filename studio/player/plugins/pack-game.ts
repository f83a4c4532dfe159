import { startSandbox } from '../../hosts/browser/plugins/sandbox';
import { showSandboxedLevel } from './level';
import { playSandboxed } from './sandboxed';
import { boardPicture, playBoard } from '../pack/board-game';
import type { Game } from '../pack/game';
import { levelOptions, levelPicture } from '../pack/level-game';

/** Each entry has a sandbox of its own, with only the plugins that it names. */
export const sandboxedGame: Game = {
  play(entry, sitting) {
    const { modules, document } = entry;
    if (document.kind === 'level')
      return showSandboxedLevel(modules, document, levelOptions(entry, sitting), sitting.signal);
    playSandboxed(
      modules,
      document,
      ({ board }, signal) => playBoard(entry, { ...sitting, signal }, board),
      sitting.signal,
      sitting,
    );
  },
  async picture(entry) {
    const sandbox = startSandbox(entry.modules);
    try {
      return await (entry.document.kind === 'level'
        ? levelPicture(entry, sandbox.level)
        : boardPicture(entry, sandbox.board));
    } finally {
      sandbox.dispose();
    }
  },
};
