import { create } from 'zustand';

/** What is typed above the list. While there is any, the list shows what matches, of every kind. */
export const useSearch = create<{ typed: string }>(() => ({ typed: '' }));

export const searchFor = (typed: string): void => useSearch.setState({ typed });
