// A player's run in a site's endless mode. Where storage fails, it lasts as long as the page.
import { readCode, type EndlessCode } from '../../hosts/endless-code';

/** `tier` is the one to play next, and `deepest` the most that any run has won. */
export interface EndlessRun extends EndlessCode {
  deepest: number;
}

export interface EndlessRecord {
  read(): EndlessRun | undefined;
  write(run: EndlessRun | undefined): void;
}

function runIn(stored: string | null): EndlessRun | undefined {
  const { seed, tier, deepest } = JSON.parse(stored ?? '{}');
  const code = readCode(`${seed}-${tier}`);
  return 'cause' in code ? undefined : { ...code, deepest: Number.isInteger(deepest) ? deepest : 0 };
}

export function openEndlessRecord(packId: string): EndlessRecord {
  const key = `playproof:1:site-endless:${packId}`;
  let unsaved: { run: EndlessRun | undefined } | undefined;
  return {
    read() {
      try {
        return unsaved ? unsaved.run : runIn(localStorage.getItem(key));
      } catch {
        return undefined;
      }
    },
    write(run) {
      try {
        if (run) localStorage.setItem(key, JSON.stringify(run));
        else localStorage.removeItem(key);
        unsaved = undefined;
      } catch {
        unsaved = { run };
      }
    },
  };
}
