import { useEffect, useState, type RefObject } from 'react';

const CONFIRMED_MS = 2000;

type Result = 'copied' | 'failed' | undefined;

/** Copies what a field holds. Where the browser refuses, that is left selected. */
export function useCopy(
  field: RefObject<HTMLInputElement | HTMLTextAreaElement | null>,
): [Result, () => Promise<void>] {
  const [result, setResult] = useState<Result>();
  useEffect(() => {
    const timer = result === 'copied' ? setTimeout(() => setResult(undefined), CONFIRMED_MS) : undefined;
    return () => clearTimeout(timer);
  }, [result]);

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(field.current!.value);
      setResult('copied');
    } catch {
      // A studio served over plain HTTP has no clipboard API.
      field.current?.focus();
      field.current?.select();
      setResult(document.execCommand('copy') ? 'copied' : 'failed');
    }
  }
  return [result, copy];
}
