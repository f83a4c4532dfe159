import { DOCUMENT_VERSION } from '../../../engine/document/document-header';
import { isObject, type JsonObject } from '../../../engine/document/pointer';
import type { LevelReader } from '../../../engine/document/read';
import { openSource } from '../../../engine/document/source';
import { PARTS_KIND, type Parts } from '../gestures/copy';
import { strings } from './strings';

const AROUND = {
  kind: 'level',
  version: DOCUMENT_VERSION,
  id: 'pasted',
  reference: { w: 1000, h: 560 },
  start: { x: 80 },
};

/** The JSON in a text. Lines that were taken out of a list are read as one. */
function jsonOf(text: string): { value: unknown } | { refusal: string } {
  const tries = [text, `[${text}\n]`];
  for (const { problems, value } of tries.map(openSource)) {
    const limit = problems.find(({ code }) => code.startsWith('limit/'));
    if (limit) return { refusal: strings.invalid(limit.cause) };
    if (problems.length === 0) return { value };
  }
  return { refusal: strings.notJson };
}

/** What was copied here, a whole level, or bare steps and extras from a text. */
function listsIn(value: unknown): { steps?: unknown; extras?: unknown } {
  if (isObject(value) && (value.kind === PARTS_KIND || value.kind === 'level')) {
    const { segments, steps, extras } = value;
    const joined = Array.isArray(segments) && segments.filter(isObject).flatMap((segment) => segment.steps);
    return { steps: joined && joined.length > 0 ? joined : steps, extras };
  }
  const items = [value].flat();
  const isBlock = (item: unknown): item is JsonObject =>
    isObject(item) && ['rise', 'gap', 'w', 'rect'].some((key) => key in item);
  if (!items.every(isBlock)) return {};
  return { steps: items.filter((item) => !item.rect), extras: items.filter((item) => item.rect) };
}

/** The steps and extras in a pasted text, if they pass the schema. The keys of a missing plugin are let through. */
export function readParts(text: string, read: LevelReader): { parts: Parts } | { refusal: string } {
  const json = jsonOf(text);
  if ('refusal' in json) return json;
  const { steps = [], extras = [] } = listsIn(json.value);
  if ([steps, extras].flat().length === 0) return { refusal: strings.notParts };
  if (isObject(json.value) && Number(json.value.version) > DOCUMENT_VERSION)
    return { refusal: strings.tooNew };
  const { problems } = read(JSON.stringify({ ...AROUND, steps, extras }));
  const fault = problems.find(({ code }) => code !== 'plugin/missing');
  return fault ? { refusal: strings.invalid(fault.cause) } : { parts: { steps, extras } as Parts };
}
