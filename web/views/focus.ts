import { useLayoutEffect } from 'preact/hooks';

// The first screen of a visit does not take the focus.
let hasHadFocus = false;
addEventListener('focusin', () => (hasHadFocus = true), { once: true });

/**
 * When `viewKey` changes and the focused element has been removed, focuses the new view's element
 * with `data-default-focus`, or else its piano roll.
 */
export function useFocusFallback(viewKey: unknown): void {
  useLayoutEffect(() => {
    if (!hasHadFocus || document.activeElement !== document.body) return;
    const target =
      document.querySelector<HTMLElement>('main [data-default-focus]') ??
      document.querySelector<HTMLElement>('main canvas');
    target?.focus({ preventScroll: true });
  }, [viewKey]);
}
