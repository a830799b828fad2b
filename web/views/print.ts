import type { Signal } from '@preact/signals';

/** Opens the print dialog, and resets `isPrintRequested` when it closes. */
export function printPage(isPrintRequested: Signal<boolean>): void {
  addEventListener('afterprint', () => (isPrintRequested.value = false), { once: true });
  print();
}
