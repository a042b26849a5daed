import { defineConfig, type Plugin } from 'vite';

// What the program's server says in a header. A site must do with any server.
const policy =
  "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; img-src 'self' data:; base-uri 'none'";

const asSite: Plugin = {
  name: 'site',
  transformIndexHtml: {
    order: 'pre',
    handler: (html) => ({
      html: html.replace('src/main.ts', 'src/site/main.ts'),
      tags: [{ tag: 'meta', attrs: { 'http-equiv': 'Content-Security-Policy', content: policy } }],
    }),
  },
};

// One script and one style sheet, side by side, which is what the program embeds. `--mode site` adds the worker.
export default defineConfig(({ mode }) => ({
  base: './',
  logLevel: 'warn',
  plugins: mode === 'site' ? [asSite] : [],
  worker: { format: 'es', rollupOptions: { output: { entryFileNames: 'worker.js' } } },
  build: {
    target: 'es2022',
    emptyOutDir: true,
    modulePreload: false,
    chunkSizeWarningLimit: 1000,
    rollupOptions: {
      output: { inlineDynamicImports: true, entryFileNames: 'page.js', assetFileNames: 'page[extname]' },
    },
  },
}));
