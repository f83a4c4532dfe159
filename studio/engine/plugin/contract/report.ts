import type { PluginFault } from '../fault';

export interface ContractCheck {
  /** `plugin/name`. */
  part: string;
  /** What was checked, such as "gives the same output twice". */
  title: string;
  /** Set when it fails: the cause, with the parameters that show it, then the fix. */
  failure?: string;
  /** Set too when the plugin was stopped. */
  fault?: PluginFault;
}

export interface ContractReport {
  checks: ContractCheck[];
}
