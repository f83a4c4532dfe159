// The worker that paints the player's built-in themes is given them resolved, so its layer types only have to draw.
import { join } from 'node:path';
import { normalizePath, type ESTree, type Plugin } from 'vite';
import { ROOT } from './evaluate.ts';

const WORKER = normalizePath(join(ROOT, 'studio/player/dress/dresser.worker.ts'));
const UNREAD = ['params', 'example'];
/** Nearly every theme needs these, and each would be a file of a few hundred bytes. */
const COMMON =
  /plugins\/layers\/(direction|fields\/(profile|lattice|swirl|stretched-noise)|strokes\/scatter)\.ts$/;

/** The properties of each `export const … = defineLayer({ … })`. */
const declaredIn = ({ body }: ESTree.Program): ESTree.ObjectPropertyKind[] =>
  body
    .flatMap((each) =>
      each.type === 'ExportNamedDeclaration' && each.declaration?.type === 'VariableDeclaration'
        ? each.declaration.declarations
        : [],
    )
    .flatMap(({ init }) =>
      init?.type === 'CallExpression' &&
      init.callee.type === 'Identifier' &&
      init.callee.name === 'defineLayer'
        ? init.arguments
        : [],
    )
    .flatMap((layer) => (layer.type === 'ObjectExpression' ? layer.properties : []));

export function leanPainter(): Plugin {
  let isPainter = false;
  return {
    name: 'playproof:lean-painter',
    apply: 'build',
    enforce: 'pre',
    options({ input }) {
      isPainter = normalizePath(String(input)) === WORKER;
    },
    outputOptions(options) {
      const groups = [{ name: 'common', test: (id: string) => COMMON.test(normalizePath(id)) }];
      return isPainter
        ? { ...options, codeSplitting: { groups, includeDependenciesRecursively: false } }
        : null;
    },
    transform: {
      filter: { id: /\/plugins\/layers\/[^/]+\.ts$/ },
      handler(source) {
        if (!isPainter) return undefined;
        const code = declaredIn(this.parse(source, { lang: 'ts' }))
          .filter(
            (each) =>
              each.type === 'Property' && each.key.type === 'Identifier' && UNREAD.includes(each.key.name),
          )
          .reduceRight(
            (rest, { start, end }) => rest.slice(0, start) + rest.slice(end).replace(/^,/, ''),
            source,
          );
        return { code, map: null };
      },
    },
  };
}
