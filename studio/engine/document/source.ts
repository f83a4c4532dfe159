// A document's text, parsed: the way between its offsets and its pointers.
import type { Finding } from '../finding';
import { LIMITS, tooLarge } from './limits';
import { parseJson, type JsonNode, type Parsed } from './parse';
import { toPath, toPointer } from './pointer';
import { createLocator, problemAt, type Problem, type TextRange } from './problem';
import type { Slip } from './scanner';

export interface Source {
  text: string;
  /** With its slips read as they were meant. Unless `isWhole`, only its first members. */
  value: unknown;
  /** Whether the text could be read to its end. */
  isWhole: boolean;
  /** Those of syntax. */
  problems: Problem[];
  /** The pointers of values that could not be read, or that are given twice. */
  doubts: string[];
  /** A finding about something that is not written goes on the nearest thing that is. */
  place(findings: readonly Finding[]): Problem[];
  pointerAt(offset: number): string;
  rangeOf(pointer: string): TextRange | undefined;
}

/** Findings that are about a key rather than its value. */
const isAboutKey = ({ code, pointer }: Finding): boolean =>
  code.endsWith('-key') || (code === 'plugin/missing' && pointer.includes('~1'));

const isOversized = (text: string): boolean =>
  text.length > LIMITS.documentBytes ||
  (text.length * 3 > LIMITS.documentBytes && new TextEncoder().encode(text).length > LIMITS.documentBytes);

const refused = (finding: Finding): Parsed => ({
  isWhole: false,
  slips: [{ finding, offset: 0, length: 0, repeats: 0 }],
  doubts: [],
});

const withCount = ({ finding, repeats }: Slip): Finding =>
  repeats === 0 ? finding : { ...finding, fix: `${finding.fix} The file has ${repeats} more like it.` };

export function openSource(text: string): Source {
  const locate = createLocator(text);
  const { root, isWhole, slips, doubts } = isOversized(text) ? refused(tooLarge()) : parseJson(text, locate);
  const membersByName = new Map<JsonNode, Map<string, JsonNode>>();

  function childOf(node: JsonNode, key: string): JsonNode | undefined {
    if (!node.children) return undefined;
    if (Array.isArray(node.value)) return /^\d+$/.test(key) ? node.children[Number(key)] : undefined;
    if (!membersByName.has(node))
      membersByName.set(node, new Map(node.children.map((child) => [child.key!.name, child])));
    return membersByName.get(node)!.get(key);
  }

  function nearest(pointer: string): { node?: JsonNode; isExact: boolean } {
    let node = root;
    for (const key of toPath(pointer)) {
      const child = node && childOf(node, key);
      if (!child) return { node, isExact: false };
      node = child;
    }
    return { node, isExact: true };
  }

  function rangeFor(finding: Finding): TextRange {
    const { node, isExact } = nearest(finding.pointer);
    if (!node) return { offset: 0, length: 0 };
    if (isExact && node.key && isAboutKey(finding)) return node.key;
    const spansLines = locate(node.offset).line !== locate(node.offset + node.length).line;
    return spansLines ? (node.key ?? { offset: node.offset, length: 1 }) : node;
  }

  return {
    text,
    value: root?.value,
    isWhole,
    doubts,
    problems: slips.map((slip) => problemAt(withCount(slip), slip, locate)),
    place: (findings) => findings.map((finding) => problemAt(finding, rangeFor(finding), locate)),
    pointerAt(offset) {
      const path: (string | number)[] = [];
      const holdsOffset = (child: JsonNode): boolean =>
        (child.key ?? child).offset <= offset && offset <= child.offset + child.length;
      for (let children = root?.children; children;) {
        const index = children.findIndex(holdsOffset);
        if (index < 0) break;
        path.push(children[index].key?.name ?? index);
        children = children[index].children;
      }
      return toPointer(path);
    },
    rangeOf(pointer) {
      const { node, isExact } = nearest(pointer);
      return node && isExact ? { offset: node.offset, length: node.length } : undefined;
    },
  };
}
