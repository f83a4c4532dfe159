import type { LevelDocument, Witness } from '../level/document';
import { runAudit } from '../plugin/audit-context';
import type { Registry } from '../registry/registry';
import { repairInSlices } from '../repair/repair';
import { breathing } from './breathing';
import type { Runtime } from './protocol';

type Pause = () => Promise<void>;

/** The searches of a runtime that no verdict waits for. */
export interface Adviser {
  audit(level: LevelDocument, witness: Witness, key: string, pause: Pause): ReturnType<Runtime['audit']>;
  repair(level: LevelDocument, pause: Pause): ReturnType<Runtime['repair']>;
}

export const createAdviser = (registry: Registry): Adviser => ({
  async audit(level, witness, key, pause) {
    const audit = registry.audits.get(key);
    if (!audit) throw new Error(`"${key}" is not loaded.`);
    return runAudit(audit, level, witness, registry, pause);
  },
  repair: (level, pause) => breathing(repairInSlices(level, registry), pause),
});
