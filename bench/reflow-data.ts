// Reflow's levels, and what its own builder, engine and solver make of them. They are not part of the project.
import { existsSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { importReflowSpecs } from '../studio/engine/document/import-reflow';
import { createLevelReader } from '../studio/engine/document/read';
import { openSource } from '../studio/engine/document/source';
import type { LevelDocument, Scheme, Witness } from '../studio/engine/level/document';
import type { ReplayFrame } from '../studio/engine/level/replay';
import type { Rect, Size } from '../studio/engine/maths/geometry';
import { describeMechanics } from '../studio/engine/registry/registry';
import { builtInRegistry } from '../studio/hosts/built-in-registry';

export interface BuiltWindow extends Size {
  spawn: Rect;
  entities: { kind: string; rect: Rect; present: boolean }[];
}

export interface Trace {
  name: string;
  level: string;
  witness: Witness;
  samples: ReplayFrame[];
  /** `orbs` has a bit for each orb held. */
  end: ReplayFrame & { outcome: string; orbs: number };
}

export interface BaselineRow {
  id: string;
  window: Size;
  scheme: Scheme;
  seconds: number;
  /** Engine ticks that Reflow's solver spent. */
  ticks: number;
  cpuMs: number;
}

export interface ReflowData {
  specs: { id: string }[];
  /** The specs that `import` takes, in order. */
  levels: LevelDocument[];
  built: { id: string; floor: string; reference: BuiltWindow; small: BuiltWindow }[];
  traces: Trace[];
  baseline: BaselineRow[];
}

/** Scripts run from the project's root. */
export const dataFolder = (): string => resolve(process.env.PLAYPROOF_DATA || '../shared/data');

export function loadReflowData(): ReflowData | undefined {
  const folder = [join(dataFolder(), 'reflow'), dataFolder()].find((path) =>
    existsSync(join(path, 'specs.json')),
  );
  if (!folder) return undefined;
  const read = (name: string): string => readFileSync(join(folder, name), 'utf8');
  const specs = read('specs.json');
  const readLevel = createLevelReader(describeMechanics(builtInRegistry));
  const imported = importReflowSpecs(openSource(specs), readLevel) ?? [];
  for (const { label, problems } of imported)
    for (const { line, message } of problems) console.error(`specs.json:${line}: ${label}: ${message}`);
  return {
    specs: JSON.parse(specs),
    levels: imported.flatMap(({ converted }) => converted ?? []),
    built: JSON.parse(read('built.json')),
    traces: JSON.parse(read('traces.json')),
    baseline: read('baseline.jsonl')
      .split('\n')
      .filter((line) => line.trim())
      .map((line) => JSON.parse(line)),
  };
}
