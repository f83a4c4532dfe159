// The built-in audits' `data`. That of a level which uses a plugin comes from a sandbox, and may be anything.
import * as v from 'valibot';
import { LIMITS } from '../../engine/document/limits';
import type { Witness } from '../../engine/level/document';
import { between, finite, flag, list, oneOf, text } from '../../engine/plugin/rules';
import { point, pointer, witness as anyWitness } from '../../hosts/browser/plugins/check-replies';
import type { AuditEntry } from './audit-store';

const witness = anyWitness as v.GenericSchema<Witness>;
const side = between(1, 100_000);
const jump = v.object({
  pointer,
  tick: finite,
  earlyMs: finite,
  lateMs: finite,
  ms: finite,
  arc: v.pipe(list(point, LIMITS.witnessTicks), v.minLength(1)),
});

const SHAPES = {
  demands: v.object({ witness: v.nullable(witness) }),
  necessity: v.object({
    needs: list(
      v.object({ type: oneOf('lever', 'mechanic'), name: text(200), pointer, bypass: v.nullable(witness) }),
      200,
    ),
  }),
  slow: v.object({ witness: v.nullable(witness), level: v.unknown() }),
  narrow: v.object({ scale: between(0, 1), width: side, witness }),
  sizes: v.pipe(
    v.object({ widths: list(side, 32), heights: list(side, 32), finishes: list(list(flag, 32), 32) }),
    v.check(
      ({ widths, heights, finishes }) =>
        finishes.length === heights.length && finishes.every((row) => row.length === widths.length),
    ),
  ),
  margin: v.object({ jumps: list(jump, 4 * LIMITS.blocks), tier: text(20), witness }),
  unused: v.object({
    steps: list(
      v.object({ pointer, use: oneOf('needed', 'skipped', 'unreached'), witness: v.optional(witness) }),
      LIMITS.blocks,
    ),
  }),
  traps: v.object({ traps: list(v.object({ pointer: v.nullable(pointer), at: point, witness }), 1000) }),
};

export type AuditData = { [Key in keyof typeof SHAPES]: v.InferOutput<(typeof SHAPES)[Key]> };

/** Unset if it has none, or none of the right shape. */
export function dataOf<Key extends keyof AuditData>(
  key: Key,
  result: AuditEntry['result'],
): AuditData[Key] | undefined {
  const { success, output } = v.safeParse(SHAPES[key], result?.data);
  return success ? (output as AuditData[Key]) : undefined;
}
