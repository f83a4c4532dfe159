export type Severity = 'error' | 'warning';

/** Something wrong with a document, placed by JSON pointer. The document layer adds its line and column. */
export interface Finding {
  /** `area/name`, such as `level/out-of-reach`. */
  code: string;
  /** An error rejects the document. */
  severity: Severity;
  /** Such as `/steps/2/gap`. */
  pointer: string;
  /** One sentence: what is wrong. */
  cause: string;
  /** One sentence: what to do about it. */
  fix: string;
}

export const error = (code: string, pointer: string, cause: string, fix: string): Finding => ({
  code,
  severity: 'error',
  pointer,
  cause,
  fix,
});

export const warning = (code: string, pointer: string, cause: string, fix: string): Finding => ({
  ...error(code, pointer, cause, fix),
  severity: 'warning',
});

export const hasError = (findings: readonly { severity: Severity }[]): boolean =>
  findings.some((finding) => finding.severity === 'error');
