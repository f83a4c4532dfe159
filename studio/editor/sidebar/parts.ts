// The things in a level that can be selected, named as the messages name them.
import { PLUGIN_NAME } from '../../engine/document/fault';
import { isObject } from '../../engine/document/pointer';
import type { MechanicInfo } from '../../engine/registry/registry';
import { strings } from '../strings';

export interface Part {
  pointer: string;
  type: 'start' | 'step' | 'goal' | 'extra';
  title: string;
  /** The titles of the mechanics on it. */
  mechanics: string[];
}

const itemsOf = (list: unknown): unknown[] => (Array.isArray(list) ? list : []);

export function kindTitle(kind: unknown, mechanics: readonly MechanicInfo[]): string {
  if (kind === 'solid' || kind === 'goal') return strings.parts[kind];
  const otherwise = PLUGIN_NAME.test(String(kind)) ? String(kind) : strings.parts.extra;
  return mechanics.find(({ key }) => key === kind)?.title ?? otherwise;
}

/** Takes any JSON, since the inspector shows a level that the schema refuses. */
export function partsOf(level: unknown, mechanics: readonly MechanicInfo[]): Part[] {
  if (!isObject(level)) return [];
  const parts: Part[] = [];
  function add(type: Part['type'], pointer: string, title: string, value: unknown): void {
    if (!isObject(value)) return;
    const carried = mechanics.filter(
      ({ key }) => key !== value.kind && ![undefined, false].includes(value[key] as never),
    );
    const missing = Object.keys(value).filter(
      (key) => key !== value.kind && PLUGIN_NAME.test(key) && !mechanics.some((each) => each.key === key),
    );
    parts.push({
      pointer,
      type,
      title,
      mechanics: [...carried.map((mechanic) => mechanic.title), ...missing],
    });
  }

  add('start', '/start', strings.parts.start, level.start);
  const segments = itemsOf(level.segments);
  let number = 0;
  (segments.length > 0 ? segments : [level]).forEach((segment, segmentIndex) => {
    const parent = segments.length > 0 ? `/segments/${segmentIndex}` : '';
    itemsOf(isObject(segment) && segment.steps).forEach((step, index) =>
      add('step', `${parent}/steps/${index}`, strings.parts.step(++number), step),
    );
  });
  add('goal', '/goal', strings.parts.goal, level.goal);
  itemsOf(level.extras).forEach((extra, index) =>
    add('extra', `/extras/${index}`, kindTitle(isObject(extra) && extra.kind, mechanics), extra),
  );
  return parts;
}
