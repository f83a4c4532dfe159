// Small choices worth remembering. Losing one does no harm, so a storage that fails is ignored.

const PREFIX = 'playproof:1:preference:';

type Area = 'localStorage' | 'sessionStorage';

export function readPreference(name: string, area: Area = 'localStorage'): string | null {
  try {
    return window[area].getItem(PREFIX + name);
  } catch {
    return null;
  }
}

export function writePreference(name: string, value: string | null, area: Area = 'localStorage'): void {
  try {
    if (value === null) window[area].removeItem(PREFIX + name);
    else window[area].setItem(PREFIX + name, value);
  } catch {
    // The choice then lasts as long as the page.
  }
}
