import { translated } from '../../views/language';

// In English the cause says it all, so the English table is never fetched.
const headlines = translated<Record<string, string | undefined>>('editor/language/problems', {});

/** What a problem is about, in the studio's language. There is none in English, or for a plugin's own code. */
export const headlineOf = ({ code }: { code: string }): string | undefined =>
  Object.hasOwn(headlines, code) ? headlines[code] : undefined;
