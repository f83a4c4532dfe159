import { missingPlugin } from '../../document/explain-key';
import { listChoices, PLUGIN_NAME } from '../../document/fault';
import { quote } from '../../document/problem';
import { suggest } from '../../document/suggest';
import { error, type Finding } from '../../finding';
import type { Flaw } from '../flaw';
import { lacksHash } from '../parse-color';

type Words = [code: string, cause: string, fix: string];

const MOST_OFFERED = 12;

/** The end of the cause, and the fix: the nearest real name, or else all of them. */
function offer(written: string, known: readonly string[], otherwise: string, sigil = ''): [string, string] {
  const near = suggest(written, known)?.word;
  if (near) return [`: did you mean ${sigil}${near}?`, `Write "${sigil}${near}".`];
  const names = known.slice(0, MOST_OFFERED).map((name) => sigil + name);
  return [
    '.',
    names.length > 0 ? `${otherwise}, or use one such as ${listChoices(names)}.` : `${otherwise}.`,
  ];
}

function colorFix(written: string, known: readonly string[]): string {
  if (known.includes(written)) return `Write "$${written}" for the palette's colour.`;
  if (lacksHash(written)) return `Write "#${written.trim()}".`;
  return 'Write one as CSS does, such as "#c8501e", "teal" or "rgb(200 80 30 / 50%)", or a "$name" from the palette.';
}

const loop = (chain: readonly string[]): string => chain.map(quote).join(' → ');

function wordsFor(flaw: Flaw): Words {
  switch (flaw.type) {
    case 'bad-color':
      return [
        'theme/bad-color',
        `${quote(flaw.written)} is not a colour.`,
        colorFix(flaw.written, flaw.known),
      ];
    case 'unknown-name': {
      const [ending, fix] = offer(flaw.written, flaw.known, 'Add it to "palette"', '$');
      return ['theme/unknown-name', `${quote(`$${flaw.written}`)} is not in the palette${ending}`, fix];
    }
    case 'unknown-theme':
    case 'unknown-skin': {
      const [ending, fix] = offer(flaw.written, flaw.known, 'Put it in the same folder');
      const kind = flaw.type === 'unknown-theme' ? 'theme' : 'skin';
      return [`theme/${flaw.type}`, `No valid ${kind} has the id ${quote(flaw.written)}${ending}`, fix];
    }
    case 'unknown-mask': {
      const [ending, fix] = offer(flaw.written, flaw.known, 'Give a layer that "id"');
      return ['theme/unknown-mask', `No layer has the id ${quote(flaw.written)}${ending}`, fix];
    }
    case 'unknown-type':
      if (PLUGIN_NAME.test(flaw.written)) {
        const { code, cause, fix } = missingPlugin(flaw.written, '', flaw.known).finding;
        return [code, cause, fix];
      }
      return [
        'plugin/missing',
        `The layer type ${quote(flaw.written)} is not loaded.`,
        'Load its plugin, or remove the layer.',
      ];
    case 'palette-cycle':
      return [
        'theme/cycle',
        `These colours name one another in a cycle: ${loop(flaw.chain)}.`,
        'Give one of them a CSS colour.',
      ];
    case 'extends-cycle':
      return [
        'theme/cycle',
        `These themes extend one another in a cycle: ${loop(flaw.chain)}.`,
        'Remove "extends" from one of them.',
      ];
    case 'mask-cycle':
      return [
        'theme/cycle',
        `These layers mask one another in a cycle: ${loop(flaw.chain)}.`,
        'Remove "mask" from one of them.',
      ];
    case 'repeated-id':
      return [
        'theme/repeated-id',
        `An earlier layer has the id ${quote(flaw.written)} too.`,
        'Give each layer its own.',
      ];
    case 'too-many-layers':
      return [
        'limit/layers',
        'It has more than the limit of 256 layers, with those that it inherits.',
        'Remove some.',
      ];
    case 'too-many-shapes':
      return [
        'limit/shapes',
        'Its layers draw more than the limit of 500,000 shapes.',
        'Lower their "count", or the "density".',
      ];
  }
}

export function explainFlaw(flaw: Flaw): Finding {
  const [code, cause, fix] = wordsFor(flaw);
  return flaw.pointer === undefined
    ? error(code, '/extends', `In the theme that it extends: ${cause}`, fix)
    : error(code, flaw.pointer, cause, fix);
}

/** Once each, though day and night, or both sides of a skin, come upon it. */
export const withoutRepeats = (findings: readonly Finding[]): Finding[] => [
  ...new Map(findings.map((finding) => [finding.pointer + finding.cause, finding])).values(),
];
