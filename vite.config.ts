import react from '@vitejs/plugin-react';
import { defineConfig, type Plugin } from 'vite';
import relay from 'vite-plugin-relay';
import { persistedQueries } from './codegen/persisted-queries.ts';
import manifest from './package.json' with { type: 'json' };

const queryList: Plugin = {
  name: 'persisted-queries',
  generateBundle() {
    const source = JSON.stringify(persistedQueries('web/__generated__'));
    this.emitFile({ type: 'asset', fileName: 'persisted-queries.json', source });
  },
};

export default defineConfig({
  root: 'web',
  plugins: [react(), relay, queryList],
  define: { APP_VERSION: JSON.stringify(manifest.version) },
  build: {
    outDir: '../dist/web',
    emptyOutDir: true,
    // Not Vite's default, "assets", which is one of the app's own addresses.
    assetsDir: 'static',
    chunkSizeWarningLimit: 800,
    license: { fileName: 'licences.md' },
    rolldownOptions: {
      // The `graphql` tag is compiled away, and a file that imports nothing else must not load Relay.
      treeshake: {
        moduleSideEffects: [{ test: /node_modules\/react-relay\//, sideEffects: false }],
      },
      input: { index: 'web/index.html', 'lead-form': 'web/embed/lead-form.ts' },
      // The API writes the form's page, and cannot know a hashed name. While developing, Vite finds the source by this one.
      output: {
        entryFileNames: ({ name }) =>
          name === 'lead-form' ? 'embed/[name].js' : 'static/[name]-[hash].js',
      },
    },
  },
});
