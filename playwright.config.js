import { availableParallelism } from 'node:os';
import { defineConfig } from '@playwright/test';

/** The tag of tests that play audio in real time or measure latency, and need an idle machine. */
const TIMED_TAG = /@timed/;

export default defineConfig({
  projects: [
    { name: 'quick', testDir: 'tests/browser', grepInvert: TIMED_TAG },
    { name: 'timed', testDir: 'tests/browser', grep: TIMED_TAG, workers: 1 },
    { name: 'slow', testDir: 'tests/slow', timeout: 600_000, workers: 1 },
  ],
  outputDir: 'build/playwright',
  reporter: 'list',
  timeout: 120_000,
  workers: availableParallelism(),
  use: { actionTimeout: 30_000, launchOptions: { executablePath: process.env.CHROMIUM } },
});
