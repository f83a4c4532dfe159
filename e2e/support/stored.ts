// What the studio has saved in the browser.
import type { Page } from 'playwright-core';
import type { StoredDocument } from '../../studio/editor/storage/database';

const allIn = <Stored>(page: Page, store: string): Promise<Stored[]> =>
  page.evaluate(async (store) => {
    const resultOf = <Result>(request: IDBRequest<Result>): Promise<Result> =>
      new Promise((resolve, reject) => {
        request.onsuccess = () => resolve(request.result);
        request.onerror = () => reject(request.error);
      });
    // Opening it before the studio has would make an empty one.
    if (!(await indexedDB.databases()).some(({ name }) => name === 'playproof')) return [];
    const database = await resultOf(indexedDB.open('playproof'));
    const all = await resultOf(database.transaction(store).objectStore(store).getAll());
    database.close();
    return all;
  }, store);

/** The documents of every pack, oldest first. */
export const storedDocuments = async (page: Page): Promise<StoredDocument[]> =>
  (await allIn<StoredDocument>(page, 'documents')).sort((a, b) => a.created - b.created);

export const storedVersions = (page: Page): Promise<unknown[]> => allIn(page, 'versions');

export const storedJson = async (page: Page): Promise<unknown[]> =>
  (await storedDocuments(page)).map(({ text }): unknown => JSON.parse(text));

/** Ends its process at once, with no `pagehide`. */
export async function killTab(page: Page): Promise<void> {
  const session = await page.context().newCDPSession(page);
  const crashed = page.waitForEvent('crash');
  // It never answers.
  session.send('Page.crash').catch(() => undefined);
  await crashed;
}
