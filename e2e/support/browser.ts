import { chromium } from 'playwright-core';
import { afterAll, afterEach, beforeAll, expect, inject } from 'vitest';
import { findChromium } from '../../scripts/find-chromium.js';

export const site = inject('site');

/** A test's page lives too briefly to repay V8's top compiler. Without it, a test takes a fifth less CPU. */
const BRIEF_LIVES = ['--js-flags=--no-turbofan --min-semi-space-size=16'];

function prefer(preferences) {
  try {
    for (const [name, value] of Object.entries(preferences))
      localStorage[`playproof:1:preference:${name}`] ??= value;
  } catch {
    // A sandboxed frame or a blank page.
  }
}

/**
 * Gives a test file `newPage(contextOptions)`: a fresh profile each time. An uncaught page error fails the test.
 * Monaco and the audits are most of what a page costs, so they start unasked only `withJson` and `withAudits`.
 * With `isFirstVisit`, nothing is set: the tour is offered too, and the site stored for offline use.
 */
export function useBrowser({ args = BRIEF_LIVES, ...defaults } = {}) {
  let browser;
  let pageErrors = [];
  beforeAll(async () => {
    browser = await chromium.launch({ executablePath: findChromium(), args });
  });
  afterEach(async () => {
    await Promise.all(browser.contexts().map((context) => context.close()));
    const seen = pageErrors;
    pageErrors = [];
    expect(seen).toEqual([]);
  });
  afterAll(() => browser.close());
  return async function newPage(options = {}) {
    const {
      isFirstVisit = false,
      withJson = false,
      withAudits = false,
      ...rest
    } = { ...defaults, ...options };
    const context = await browser.newContext({
      viewport: { width: 1440, height: 900 },
      serviceWorkers: isFirstVisit ? 'allow' : 'block',
      ...rest,
    });
    if (!isFirstVisit)
      await context.addInitScript(prefer, {
        tour: 'seen',
        'shows-both': String(withJson),
        audits: withAudits ? 'unasked' : 'when-asked',
      });
    context.on('weberror', (failure) => pageErrors.push(failure.error().message));
    return context.newPage();
  };
}
