// Statistics from the public events alone, as any add-on could gather them.
import type { BoardEvent } from '../../../engine/board/protocol';
import type { Cue } from '../../../engine/registry/ruleset';
import { said } from '../../language';

export class Tally {
  /** These two are by ply. */
  private readonly played: { seat: number; cue: Cue }[] = [];
  private readonly scores: number[][] = [];
  private ply = 0;
  private ending: { ply: number; summary: string } | undefined;

  hear(event: BoardEvent): void {
    if (event.type === 'gameOver') this.ending = { ply: this.ply, summary: said(event.summary) };
    else if (event.type === 'positionChanged') this.scores[(this.ply = event.ply)] = event.scores;
    else if (!event.isVariation) {
      // What lay beyond was taken back.
      this.played.length = this.scores.length = event.ply;
      this.played[event.ply] = event;
      this.ending = undefined;
    }
  }

  /** Of the game's own moves, as far as the position shown. */
  count(seat: number, cue?: Cue): number {
    return this.played.filter(
      (move, ply) => ply <= this.ply && move.seat === seat && (!cue || move.cue === cue),
    ).length;
  }

  /** Each position that has been seen, as far as the one shown: the scores by seat. */
  get history(): number[][] {
    return this.scores.filter((_scores, ply) => ply <= this.ply);
  }

  get result(): string | undefined {
    return this.ending?.ply === this.ply ? this.ending.summary : undefined;
  }
}
