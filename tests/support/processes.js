import { spawn } from 'node:child_process';
import { test as base } from './browser.js';

/** Adds the fixture `startProcess(command, args, options)`. Its process groups are killed after the test. */
export const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright requires this form.
  async startProcess({}, use) {
    const children = [];
    await use((command, args, { env, ...options } = {}) => {
      const child = spawn(command, args, {
        stdio: 'ignore',
        ...options,
        env: { ...process.env, ...env },
        detached: true,
      });
      children.push(child);
      return child;
    });
    for (const { pid, exitCode } of children) if (exitCode === null) process.kill(-pid);
  },
});
