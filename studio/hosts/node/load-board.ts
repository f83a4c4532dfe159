import { setUpGame, type Game } from '../../engine/board/game';
import { boardThemeWarnings } from '../../engine/document/library-findings';
import type { JsonObject } from '../../engine/document/pointer';
import { createBoardReader, type BoardReading } from '../../engine/document/read-board';
import { builtInRulesetInfos, builtInRulesets } from '../built-in-rulesets';
import { withWarnings } from './files';
import type { Entry } from './gather';
import { createSurroundingsFinder } from './library';

export const readBoard = createBoardReader(builtInRulesetInfos);

export interface LoadedBoard extends BoardReading {
  /** Set with `board`, whatever its set-up found. */
  game?: Game;
}

/** A board, set up, and every problem that is known before it is searched. */
export function loadBoard(entry: Entry, surroundingsOf = createSurroundingsFinder()): LoadedBoard {
  const { source } = entry;
  const reading = readBoard(source);
  const readable = reading.board ?? reading.salvaged;
  const game = readable && setUpGame(readable, builtInRulesets);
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
