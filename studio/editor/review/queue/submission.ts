import { kindOf } from '../../../engine/document/header';
import { isObject, type JsonObject } from '../../../engine/document/pointer';
import type { Problem } from '../../../engine/document/problem';
import { openSource } from '../../../engine/document/source';
import type { PluginAddress } from '../../../engine/plugin/module';
import { asKind, type Kind } from '../../store/kind';
import { localised } from '../../strings';

/** What was sent, as it was sent. None of it has met a schema. */
export interface Parcel {
  /** The document. Of a link or a file that would not open, whatever tells it from another. */
  text: string;
  /** The themes and skins that came with it. */
  library: unknown[];
  addresses?: PluginAddress[];
  /** A tester's run on the level. */
  run?: unknown;
  /** Unset for a link. */
  fileName?: string;
  /** The words beside its link. */
  note?: string;
  /** Why it would not open, or warnings about how a file was decoded. */
  problems: Problem[];
}

export type Standing = 'waiting' | 'accepted' | 'dismissed';

export interface Submission extends Parcel {
  key: string;
  /** In ms. It orders the queue. */
  received: number;
  standing: Standing;
  /** Once accepted: its id in the pack. */
  acceptedAs?: string;
}

export const isUnopened = ({ problems }: Parcel): boolean =>
  problems.some(({ severity }) => severity === 'error');

/** What a parcel says of itself, however faulty it is. */
export interface Label {
  /** Set when the text could be read to its end. */
  value?: JsonObject;
  kind?: Kind;
  id?: string;
  name?: string;
  author?: string;
  license?: string;
  remixedFrom?: string;
}

const LONGEST_LABEL = 120;

/** On one short line, with nothing in it that would turn the words around it. */
export function asLine(value: unknown): string | undefined {
  if (typeof value !== 'string') return undefined;
  const line = value.replace(/[\s\p{Cc}\u202A-\u202E\u2066-\u2069]+/gu, ' ').trim();
  const letters = [...line.slice(0, 2 * LONGEST_LABEL + 2)];
  return (
    (letters.length > LONGEST_LABEL ? `${letters.slice(0, LONGEST_LABEL).join('')}…` : line) || undefined
  );
}

function readLabel(text: string): Label {
  const { value, isWhole } = openSource(text);
  if (!isObject(value)) return {};
  return {
    value: isWhole ? value : undefined,
    kind: asKind(kindOf(value)),
    id: typeof value.id === 'string' ? value.id : undefined,
    name:
      asLine(isObject(value.name) ? localised(value.name as Record<string, string>) : value.name) ??
      asLine(value.id),
    author: asLine(value.author),
    license: asLine(value.license),
    remixedFrom: asLine(value.remixedFrom),
  };
}

/** By `library`, which every copy of a submission shares, whatever its standing. */
const labels = new WeakMap<object, { text: string; label: Label }>();

export function labelOf(parcel: Parcel): Label {
  const { text, library } = parcel;
  if (isUnopened(parcel)) return {};
  if (labels.get(library)?.text !== text) labels.set(library, { text, label: readLabel(text) });
  return labels.get(library)!.label;
}
