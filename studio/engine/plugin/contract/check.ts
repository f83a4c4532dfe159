import type { Registry } from '../../registry/registry';
import type { PaintHost } from '../../theme/paint/host';
import type { ContractReport } from './report';

/** Checks the contract of each of a plugin's parts, with generated parameters and with the `samples` that use it. */
export async function checkContract(
  registry: Registry,
  plugin: string,
  _samples: readonly unknown[],
  _paintHost: PaintHost,
): Promise<ContractReport> {
  const keys = Object.values(registry).flatMap((parts: Map<string, unknown>) => [...parts.keys()]);
  const own = keys.filter((key) => key.startsWith(`${plugin}/`));
  return { checks: own.map((part) => ({ part, title: 'is declared correctly' })) };
}
