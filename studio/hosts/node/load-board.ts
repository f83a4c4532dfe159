import { setUpGame, type Game } from '../../engine/board/game';
import { boardThemeWarnings } from '../../engine/document/library-findings';
import type { JsonObject } from '../../engine/document/pointer';
import type { BoardReading } from '../../engine/document/read-board';
import { withWarnings } from './files';
import type { Entry } from './gather';
import type { Kit } from './kit';

export interface LoadedBoard extends BoardReading {
  /** Set with `board`, whatever its set-up found. */
  game?: Game;
}

/** A board, set up, and every problem that is known before it is searched. */
export function loadBoard({ readBoard, rulesets, surroundingsOf }: Kit, entry: Entry): LoadedBoard {
  const { source } = entry;
  const reading = readBoard(source);
  const readable = reading.board ?? reading.salvaged;
  const game = readable && setUpGame(readable, rulesets);
  const problems = [
    ...reading.problems,
    ...reading.place(game?.findings ?? []),
    ...source.place(entry.findings),
  ];
  const isUnderNoRuleset = problems.some(({ pointer }) => pointer === '/ruleset');
  const { theme, skin } = readable ?? (isUnderNoRuleset ? (source.value as JsonObject) : {});
  if ((theme ?? skin) !== undefined) {
    const { findings, library } = surroundingsOf(entry);
    problems.push(...reading.place([...findings, ...boardThemeWarnings({ theme, skin }, library)]));
  }
  return { ...reading, game: reading.board && game, problems: withWarnings(entry, problems) };
}
