// An entry as plain data. Its text travels with it, so a worker judges the very text that its parent read.
import type { Problem } from '../../../engine/document/problem';
import { openSource } from '../../../engine/document/source';
import type { Entry } from '../gather';

export interface EntryData extends Omit<Entry, 'source'> {
  text: string;
  problems: Problem[];
}

export const dataOf = ({ source: { text, problems }, ...rest }: Entry): EntryData => ({
  ...rest,
  text,
  problems,
});

export const entryOf = ({ text, problems, ...rest }: EntryData): Entry => ({
  ...rest,
  source: { ...openSource(text), problems },
});
