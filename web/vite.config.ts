import { defineConfig, type Plugin } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { siteNotices } from '../tools/site-notices.ts';

/** The score's pages embed their fonts as `data:` URLs. */
const CONTENT_SECURITY_POLICY =
  "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; img-src 'self' blob:; " +
  "font-src 'self' data:; media-src 'self' blob:; object-src 'none'; base-uri 'none'; form-action 'none'";

/** The largest asset is Verovio, at 8.2 MB. */
const MAX_ASSET_BYTES = 10_000_000;

/** Applies only to builds, because the development server injects styles and opens a WebSocket. */
const securityPolicyPlugin: Plugin = {
  name: 'strict-policy',
  apply: 'build',
  transformIndexHtml: () => [
    {
      tag: 'meta',
      attrs: { 'http-equiv': 'Content-Security-Policy', content: CONTENT_SECURITY_POLICY },
    },
  ],
};

export default defineConfig({
  base: './',
  build: {
    outDir: '../build/site',
    emptyOutDir: true,
    assetsInlineLimit: 0,
    chunkSizeWarningLimit: MAX_ASSET_BYTES / 1000,
  },
  worker: { format: 'es' },
  plugins: [
    securityPolicyPlugin,
    siteNotices(),
    VitePWA({
      // A new service worker waits until every tab has closed, so that it never interrupts a
      // session.
      registerType: 'prompt',
      injectRegister: 'script-defer',
      workbox: {
        globPatterns: ['**/*'],
        ignoreURLParametersMatching: [/./],
        clientsClaim: true,
        maximumFileSizeToCacheInBytes: MAX_ASSET_BYTES,
      },
      manifest: {
        name: 'eigennote',
        short_name: 'eigennote',
        description: 'Music to notes, parts and stems, on your own device',
        theme_color: '#3554d1',
        background_color: '#f6f7fa',
        icons: [{ src: 'icon.svg', sizes: 'any', type: 'image/svg+xml' }],
      },
    }),
  ],
});
