import { chromium, type Page } from '@playwright/test';
import { ensureChromium } from '../setup/programs.ts';
import { serveDirectory } from '../setup/serve.ts';
import { ROOT } from '../setup/shell.ts';

/** Runs `action` on an empty page of a new browser, with the repository served at the root. */
export async function runInChromium<Result>(
  action: (page: Page) => Promise<Result>,
  args: string[] = [],
): Promise<Result> {
  const server = await serveDirectory(ROOT);
  const browser = await chromium.launch({ executablePath: ensureChromium(), args });
  try {
    const page = await browser.newPage();
    await page.goto(`${server.url}tests/support/blank.html`);
    return await action(page);
  } finally {
    await browser.close();
    server.close();
  }
}
