import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';
import relay from 'vite-plugin-relay';
import manifest from './package.json' with { type: 'json' };

export default defineConfig({
  root: 'web',
  plugins: [react(), relay],
  define: { APP_VERSION: JSON.stringify(manifest.version) },
  build: {
    outDir: '../dist/web',
    emptyOutDir: true,
    // Not Vite's default, "assets", which is one of the app's own addresses.
    assetsDir: 'static',
    chunkSizeWarningLimit: 800,
  },
});
