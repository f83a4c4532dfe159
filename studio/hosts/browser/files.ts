const RESERVED_ON_WINDOWS = /^(con|prn|aux|nul|com\d|lpt\d)$/i;

/** A name that every file system takes, with no path in it. Letters of any script stay. */
export function safeFileName(wanted: string, extension: string): string {
  const words = wanted.normalize('NFC').match(/[\p{L}\p{N}\p{M}_]+/gu) ?? [];
  const stem = [...words.join('-')].slice(0, 60).join('') || 'level';
  return `${RESERVED_ON_WINDOWS.test(stem) ? `${stem}-level` : stem}.${extension}`;
}

export function downloadText(name: string, text: string): void {
  const type = name.endsWith('.html') ? 'text/html' : 'application/json';
  downloadBlob(name, new Blob([text], { type }));
}

export function downloadBlob(name: string, blob: Blob): void {
  const url = URL.createObjectURL(blob);
  Object.assign(document.createElement('a'), { href: url, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(url), 60_000);
}

/** Resolves to no files when the picker is dismissed. */
export function pickFiles(accept: string): Promise<File[]> {
  return new Promise((resolve) => {
    const input = Object.assign(document.createElement('input'), { type: 'file', accept, multiple: true });
    input.onchange = input.oncancel = () => resolve([...(input.files ?? [])]);
    input.click();
  });
}
