// The contract of audits and exporters: they run, and they repeat themselves.
import { DEFAULT_BOARD_THEME } from '../../board/document';
import { buildLevel } from '../../level/build';
import type { LevelDocument, Witness } from '../../level/document';
import { kindsOf, type ExportSubjects } from '../../registry/exporter';
import type { Registry } from '../../registry/registry';
import { breathing } from '../../runtime/breathing';
import { proveInSlices } from '../../solver/prove';
import { DEFAULT_SKIN } from '../../theme/document';
import type { PaintHost } from '../../theme/paint/host';
import { runAudit } from '../audit-context';
import { exportSubject } from '../export-subject';
import type { ExportableDocument } from '../protocol';
import { PLAIN_LEVEL } from './arena';
import { sampleLabel, type Examiner } from './examiner';

const HEADER = { version: 1, id: 'trial' } as const;

const PLAIN: { [Kind in keyof ExportSubjects]: ExportSubjects[Kind]['document'] } = {
  level: PLAIN_LEVEL,
  board: {
    kind: 'board',
    ...HEADER,
    ruleset: 'marbles',
    position: { black: ['e7', 'e8'], white: ['e9', 'a1'] },
  },
  theme: {
    kind: 'theme',
    ...HEADER,
    palette: { surface: ['#8a8580', '#6b6662'] },
    layers: [{ type: 'cracks' }],
  },
  skin: {
    kind: 'skin',
    ...HEADER,
    black: { stops: ['#666666', '#111111'] },
    white: { stops: ['#ffffff', '#bbbbbb'] },
  },
};

/** An audit may run many searches on each. */
const MOST_AUDITED = 3;
const AUDITED_BUDGET = 1_000_000;

const FIXES = {
  random: 'Use createRandom, with a fixed seed.',
  clock: 'The same document must always give the same result: leave the time out.',
  repeat: 'Keep nothing from one call to the next.',
};

const labelOf = (source: ExportableDocument): string =>
  source === PLAIN[source.kind] ? `On a plain ${source.kind}` : sampleLabel(source);

export async function checkAudit(
  examiner: Examiner,
  registry: Registry,
  levels: readonly LevelDocument[],
): Promise<void> {
  const { breathe } = examiner;
  const audit = registry.audits.get(examiner.part)!;
  const witnesses = new Map<LevelDocument, Witness | null>();
  await examiner.checkRepeats('runs on accepted levels', {
    cases: [PLAIN_LEVEL, ...levels].slice(0, MOST_AUDITED).map((level) => ({ label: labelOf(level), level })),
    async observe({ level }) {
      if (!witnesses.has(level))
        witnesses.set(
          level,
          (await breathing(proveInSlices(buildLevel(level, registry), { budget: AUDITED_BUDGET }), breathe))
            .witness,
        );
      const witness = witnesses.get(level);
      return witness && runAudit(audit, level, witness, registry, breathe);
    },
    fixes: FIXES,
  });
}

export async function checkExporter(
  examiner: Examiner,
  registry: Registry,
  samples: readonly ExportableDocument[],
  paintHost: PaintHost,
): Promise<void> {
  const exporter = registry.exporters.get(examiner.part)!;
  const kinds = kindsOf(exporter);
  const sources = [
    ...kinds.map((kind) => PLAIN[kind]),
    ...samples.filter(({ kind }) => kinds.includes(kind)),
  ];
  const { breathe } = examiner;
  const host = { registry, breathe, paintHost: { ...paintHost, breathe } };
  // The built-in themes are not at hand, so plain ones stand in for the defaults.
  const library = [
    ...samples.filter((each) => each.kind === 'theme' || each.kind === 'skin'),
    { ...PLAIN.theme, id: DEFAULT_BOARD_THEME },
    { ...PLAIN.skin, id: DEFAULT_SKIN },
  ];
  await examiner.checkRepeats(`exports a ${kinds.join(' or a ')}`, {
    cases: sources.map((source) => ({ label: labelOf(source), source })),
    observe: async ({ source }) => ({
      files: await exporter.write(
        exportSubject(exporter, structuredClone(source), host, undefined, { library }),
      ),
    }),
    fixes: FIXES,
  });
}
