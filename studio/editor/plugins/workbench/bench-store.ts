// What the workbench has learnt of the plugin that is open in it.
import { create } from 'zustand';
import type { ContractReport } from '../../../engine/plugin/contract/report';
import { describeFault, faultIn, type PluginFault } from '../../../engine/plugin/fault';

/** In the source, from 1. */
export interface Place {
  line: number;
  column: number;
}

export interface SourceProblem {
  message: string;
  at?: Place;
  isSyntax?: boolean;
}

export interface LogLine {
  id: number;
  level: string;
  text: string;
  /** How many times in a row it was written. */
  count: number;
}

export type OutputName = 'console' | 'problems' | 'tests';

export interface BenchState {
  /** What a narrow screen shows. */
  side: 'code' | 'preview';
  output: OutputName;
  /** Typed, and not yet in the pack. */
  isDirty: boolean;
  /** Syntax and type errors. */
  diagnostics: SourceProblem[];
  /** Met by the version that is running. */
  faults: PluginFault[];
  logs: LogLine[];
  /** With the text that it is of. It has no report while it runs. */
  test: { text: string; report?: ContractReport } | undefined;
  /** The last request to show a place. Each is a new object. */
  revealed: Place | undefined;
}

export const useBench = create<BenchState>(() => ({
  side: 'code',
  output: 'console',
  isDirty: false,
  diagnostics: [],
  faults: [],
  logs: [],
  test: undefined,
  revealed: undefined,
}));

export const reveal = ({ line, column }: Place): void =>
  useBench.setState({ side: 'code', revealed: { line, column } });

/** Notes a failure if it is a plugin's, once however often it happens. */
export function noteFailure(failure: unknown): void {
  const fault = faultIn(failure);
  const { faults } = useBench.getState();
  if (fault && !faults.some((known) => describeFault(known) === describeFault(fault)))
    useBench.setState({ faults: [...faults, fault] });
}

/** It has a place only if it happened in `file`, and not in another plugin that the document uses. */
export const problemOf = (fault: PluginFault, file: string): SourceProblem =>
  fault.at?.file === file
    ? { message: describeFault({ ...fault, at: undefined }), at: fault.at }
    : { message: describeFault(fault) };

/** For a call whose failure a view tells in its own way. */
export function noting<Value>(call: Promise<Value>): Promise<Value> {
  call.catch(noteFailure);
  return call;
}
