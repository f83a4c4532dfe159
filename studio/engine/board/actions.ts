import type { AnyRules } from '../registry/ruleset';

export const joinParts = (parts: readonly string[]): string => parts.join(', ');

/** Every legal action, with each way of answering its follow-up choices. */
export function wholeActions(rules: AnyRules, state: unknown): string[] {
  const finish = (parts: readonly string[]): string[] =>
    rules.followUp?.(state, parts)?.options.flatMap(({ action }) => finish([...parts, action])) ?? [
      joinParts(parts),
    ];
  return rules.legal(state).flatMap(({ action }) => finish([action]));
}
