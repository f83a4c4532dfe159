// JSON with comments and trailing commas, with the place of every value. A slip whose meaning is plain is noted
// and read as meant; at any other fault the parser stops. A library's recovery would report each fault many times.
import { holdsBlocks, LIMITS, refuseItem, tooDeep, tooManyBlocks } from './limits';
import { setOwn, toPointer } from './pointer';
import { quote, type Locator, type TextRange } from './problem';
import { Scanner, Stop, type Slip } from './scanner';
import { readWord } from './words';

type Key = TextRange & { name: string };

export interface JsonNode extends TextRange {
  value: unknown;
  /** Set for the member of an object. */
  key?: Key;
  children?: JsonNode[];
}

export interface Parsed {
  /** As much as was read, if the parser stopped. */
  root?: JsonNode;
  isWhole: boolean;
  slips: Slip[];
  /** The pointers of values that may not be what the author meant. */
  doubts: string[];
}

const BARE_KEY = /[\p{L}_$][\p{L}\d_$/-]{0,200}(?=\s*:)/uy;
const NEXT_KEY = /(?:["'“”‘’][^\r\n:]{0,200}["'“”‘’]|[\w$]{1,200})\s*:/y;
const QUOTED_KEY = /"[^"\\\r\n]{0,200}"\s*:/y;
const CONFLICT_MARKER = /(?:<{7}|={7}|>{7}|\|{7})[^\r\n]*/y;
const SOMETHING = /[\p{L}\d]{1,20}|[^]/uy;
/** How far back a repeated key's twin is looked for. */
const NEARBY_KEYS = 200;

class Parser extends Scanner {
  root: JsonNode | undefined;
  readonly doubts: string[] = [];
  private readonly open: JsonNode[] = [];
  private blocks = 0;

  constructor(
    text: string,
    private readonly locate: Locator,
  ) {
    super(text);
  }

  document(): void {
    const first = this.next();
    if (first === '') {
      const cause = this.text.trim() === '' ? 'The file is empty.' : 'The file is empty but for comments.';
      this.stop('json/empty', cause, 'Write a document in it, or delete it.', 0, 0);
    }
    if (this.text.startsWith('```', this.at))
      this.stop(
        'json/syntax',
        'The document is inside a Markdown code fence.',
        'Remove the ``` lines.',
        this.at,
        3,
      );
    if (!/[{["\d-]/.test(first) && !this.peek(/true\b|false\b|null\b/y))
      this.unexpected('the { that starts a JSON document', 'Remove what comes before the document.');
    this.root = { offset: this.at, length: 0, value: null };
    this.value(this.root);
    if (this.next() !== '')
      this.unexpected('the end of the file', 'Remove it, or look for a bracket that closes too early.');
  }

  private value(node: JsonNode): void {
    const char = this.next();
    node.offset = this.at;
    if (char === '{' || char === '[') this.container(node, char);
    else {
      const isMember = node.key !== undefined;
      const string = this.string();
      const word = string === undefined ? readWord(this, isMember) : { value: string, isSure: true };
      if (!word) this.unexpected('a value', 'Write one: a number, "text", true, false, { } or [ ].');
      if (!word.isSure) this.doubts.push(toPointer(this.path));
      node.value = word.value;
    }
    node.length = this.at - node.offset;
  }

  private container(node: JsonNode, opener: '{' | '['): void {
    if (this.open.length === LIMITS.nesting) this.stopWith(tooDeep(toPointer(this.path)), this.at, 1);
    const isObject = opener === '{';
    const closer = isObject ? '}' : ']';
    node.value = isObject ? {} : [];
    node.children = [];
    this.open.push(node);
    this.at++;
    while (this.skipExtraCommas() !== closer) {
      if (isObject) this.member(node);
      else this.item(node);
      this.separator(isObject, closer);
    }
    this.at++;
    this.open.pop();
  }

  private skipExtraCommas(): string {
    while (this.next() === ',') {
      this.noteHabit('json/extra-comma', this.at, 1, 'This comma has nothing before it.', 'Remove it.');
      this.at++;
    }
    return this.next();
  }

  private separator(isObject: boolean, closer: string): void {
    const end = this.at;
    const char = this.next();
    if (char === ',') this.at++;
    if (char === ',' || char === closer) return;
    const startsNext = isObject ? this.peek(NEXT_KEY) !== '' : /[{["]/.test(char) && !this.peek(NEXT_KEY);
    if (startsNext)
      return this.note('json/missing-comma', end - 1, 1, 'A comma is missing after this.', 'Add one.');
    const isInString = this.at === end && this.text[end - 1] === '"' && /[\p{L}\d]/u.test(char);
    const fix = isInString
      ? 'Close the string before it, or write a quote inside one as \\".'
      : this.closeIt();
    this.unexpected(`a comma or ${closer}`, fix);
  }

  private item(list: JsonNode): void {
    if (this.text[this.at] === '}' || this.peek(QUOTED_KEY)) this.unexpected('an item or ]', this.closeIt());
    if (holdsBlocks(this.path) && ++this.blocks > LIMITS.blocks)
      this.stopWith(tooManyBlocks(toPointer(this.path)), this.at, 1);
    const refusal = refuseItem(this.path, list.children!.length);
    if (refusal) this.stopWith(refusal, this.at, 1);
    const node: JsonNode = { offset: this.at, length: 0, value: null };
    this.path.push(list.children!.push(node) - 1);
    this.value(node);
    (list.value as unknown[]).push(node.value);
    this.path.pop();
  }

  private member(object: JsonNode): void {
    const offset = this.at;
    const slipsBefore = this.slips.length;
    const name = this.string() ?? this.bareKey();
    const key = { name, offset, length: this.at - offset };
    this.path.push(name);
    for (const { finding } of this.slips.slice(slipsBefore)) finding.pointer = toPointer(this.path);
    if (this.next() !== ':') this.unexpected(`a colon after the key ${quote(name)}`, 'Write "key": value.');
    this.at++;
    if (Object.hasOwn(object.value as object, name)) this.repeated(object, key);
    const node: JsonNode = { offset: this.at, length: 0, value: null, key };
    object.children!.push(node);
    this.value(node);
    setOwn(object.value as object, name, node.value);
    this.path.pop();
  }

  private repeated({ children }: JsonNode, { name, offset, length }: Key): void {
    const earlier = children!.slice(-NEARBY_KEYS).findLast(({ key }) => key!.name === name);
    const where = earlier ? `: it is already on line ${this.locate(earlier.key!.offset).line}` : '';
    const cause = `The key ${quote(name)} is repeated${where}.`;
    this.note('json/repeated-key', offset, length, cause, 'Remove the duplicate that you do not mean.');
    this.doubts.push(toPointer(this.path));
  }

  private bareKey(): string {
    const name = this.peek(BARE_KEY);
    if (name === '') this.unexpected('a key or }', this.closeIt());
    const cause = `The key ${name} has no quotes.`;
    this.noteHabit('json/unquoted-key', this.at, name.length, cause, `Write "${name}", in double quotes.`);
    this.at += name.length;
    return name;
  }

  private innermost(): string {
    const { offset, value } = this.open[this.open.length - 1];
    return `the ${Array.isArray(value) ? 'list' : 'object'} that opens on line ${this.locate(offset).line}`;
  }

  private closeIt(): string {
    return this.at < this.text.length
      ? `Check that ${this.innermost()} is closed, and closed only once.`
      : '';
  }

  private unexpected(wanted: string, fix: string): never {
    if (this.at >= this.text.length) this.truncated(this.innermost());
    const marker = this.peek(CONFLICT_MARKER);
    if (marker) {
      const cause = 'The file holds a merge conflict that was never resolved.';
      const resolve = 'Keep one side, and remove the <<<<<<<, ======= and >>>>>>> lines.';
      this.stop('json/merge-conflict', cause, resolve, this.at, marker.length);
    }
    const found = this.peek(SOMETHING);
    this.stop(
      'json/syntax',
      `There is ${found === '"' ? 'a quotation mark' : quote(found)} where ${wanted} should be.`,
      fix,
      this.at,
      found.length,
    );
  }
}

export function parseJson(text: string, locate: Locator): Parsed {
  const parser = new Parser(text, locate);
  let isWhole = true;
  try {
    parser.document();
  } catch (thrown) {
    if (!(thrown instanceof Stop)) throw thrown;
    isWhole = false;
  }
  return { root: parser.root, isWhole, slips: parser.slips, doubts: parser.doubts };
}
