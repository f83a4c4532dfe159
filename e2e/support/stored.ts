// What the studio has saved in the browser.
import type { Page } from 'playwright-core';
import type { StoredDocument } from '../../studio/editor/storage/database';

/** The documents of every pack, oldest first. */
export const storedDocuments = (page: Page): Promise<StoredDocument[]> =>
  page.evaluate(async () => {
    const resultOf = <Result>(request: IDBRequest<Result>): Promise<Result> =>
      new Promise((resolve, reject) => {
        request.onsuccess = () => resolve(request.result);
        request.onerror = () => reject(request.error);
      });
    // Opening it before the studio has would make an empty one.
    if (!(await indexedDB.databases()).some(({ name }) => name === 'playproof')) return [];
    const database = await resultOf(indexedDB.open('playproof'));
    const all = await resultOf<StoredDocument[]>(
      database.transaction('documents').objectStore('documents').getAll(),
    );
    database.close();
    return all.sort((a, b) => a.created - b.created);
  });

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
