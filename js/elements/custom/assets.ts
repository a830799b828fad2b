// Locates the files that load on first use. Bundlers detect them by this exact expression form.
import type { VerovioUrls } from '../score/engraver-worker.js';

/** Next.js replaces a URL with an object that holds only a path. */
function toAbsoluteUrl({ href }: URL): string {
  return new URL(href, location.href).href;
}

export function locateStretch(): string {
  return toAbsoluteUrl(new URL('./stretch.js', import.meta.url));
}

/** Locates Verovio's modules in `directory`, or else in the package that is beside this one. */
export function locateVerovio(directory?: string): VerovioUrls {
  // The `try` block tells bundlers that the files are optional. webpack then throws without them.
  try {
    if (directory === undefined)
      return {
        toolkit: toAbsoluteUrl(new URL('../../verovio/dist/verovio.mjs', import.meta.url)),
        wasm: toAbsoluteUrl(new URL('../../verovio/dist/verovio-module.mjs', import.meta.url)),
      };
  } catch {
    // The engraver's error for the URLs below names the missing package.
  }
  const base = new URL((directory ?? 'verovio/dist').replace(/\/?$/, '/'), document.baseURI);
  return {
    toolkit: new URL('verovio.mjs', base).href,
    wasm: new URL('verovio-module.mjs', base).href,
  };
}
