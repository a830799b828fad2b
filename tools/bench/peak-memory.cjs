// Preloaded into a measured process. Linux counts a parent's memory towards its child's peak, so
// the child reports its own.
const { existsSync, readFileSync } = require('node:fs');
const { isMainThread } = require('node:worker_threads');

process.on('exit', () => {
  if (!isMainThread || !existsSync('/proc/self/status')) return;
  const [, kilobytes] = /VmHWM:\s*(\d+)/.exec(readFileSync('/proc/self/status', 'utf8'));
  console.log(`Peak MB: ${Math.round((kilobytes * 1024) / 1e6)}`);
});
