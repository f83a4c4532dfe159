// Monaco gives every line the same ending, and the document may not, so places cross as lines and columns.
import { LINE_END } from '../../engine/document/problem';

export interface Position {
  lineNumber: number;
  column: number;
}

export class Lines {
  private readonly starts: number[];

  constructor(text: string) {
    this.starts = [0, ...Array.from(text.matchAll(LINE_END), (end) => end.index + end[0].length)];
  }

  offsetAt({ lineNumber, column }: Position): number {
    return this.starts[Math.min(lineNumber, this.starts.length) - 1] + column - 1;
  }

  positionAt(offset: number): Position {
    const line = this.starts.findLastIndex((start) => start <= offset);
    return { lineNumber: line + 1, column: offset - this.starts[line] + 1 };
  }
}
