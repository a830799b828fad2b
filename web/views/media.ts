import { signal, type ReadonlySignal } from '@preact/signals';

function watchMediaQuery(query: string): ReadonlySignal<boolean> {
  const list = matchMedia(query);
  const isMatched = signal(list.matches);
  list.onchange = () => (isMatched.value = list.matches);
  return isMatched;
}

export const isDark = watchMediaQuery('(prefers-color-scheme: dark)');
export const isNarrow = watchMediaQuery('(width < 40rem)');
