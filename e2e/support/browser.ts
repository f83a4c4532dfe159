import { chromium } from 'playwright-core';
import { afterAll, afterEach, beforeAll, expect, inject } from 'vitest';
import { findChromium } from '../../scripts/find-chromium.js';

export const site = inject('site');

/** Gives a test file `newPage(contextOptions)`: a fresh profile each time. An uncaught page error fails the test. */
export function useBrowser(launchOptions = {}) {
  let browser;
  let pageErrors = [];
  beforeAll(async () => {
    browser = await chromium.launch({ executablePath: findChromium(), ...launchOptions });
  });
  afterEach(async () => {
    await Promise.all(browser.contexts().map((context) => context.close()));
    const seen = pageErrors;
    pageErrors = [];
    expect(seen).toEqual([]);
  });
  afterAll(() => browser.close());
  return async function newPage(options = {}) {
    const context = await browser.newContext({ viewport: { width: 1440, height: 900 }, ...options });
    context.on('weberror', (failure) => pageErrors.push(failure.error().message));
    return context.newPage();
  };
}
