import { create } from 'zustand';

export interface Notice {
  message: string;
  detail?: string;
  /** Stays until it is dismissed. */
  isError?: boolean;
  action?: { label: string; run(): void };
}

const MOST_NOTICES = 4;

export const useNotices = create<{ notices: (Notice & { id: number })[] }>(() => ({ notices: [] }));

let lastId = 0;

export function notify(notice: Notice): void {
  useNotices.setState(({ notices }) => ({
    notices: [...notices, { ...notice, id: ++lastId }].slice(-MOST_NOTICES),
  }));
}

export function dismiss(id: number): void {
  useNotices.setState(({ notices }) => ({ notices: notices.filter((notice) => notice.id !== id) }));
}
