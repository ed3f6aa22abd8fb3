const TIERS = '^(api|cli|codegen|gateway|scripts|tests|web)/';
const TEST = '\\.test\\.tsx?$';

/** A test may borrow fixtures and the harness from anywhere, so the boundaries hold for source. */
function boundary(name, comment, path, to) {
  return { name, comment, severity: 'error', from: { path, pathNot: TEST }, to };
}

export default {
  forbidden: [
    boundary('web-stands-alone', 'The web app knows only schema.graphql and itself.', '^web/', {
      pathNot: '^(web/|node_modules/|schema\\.graphql$)',
    }),
    boundary(
      'gateway-stands-alone',
      'The gateway knows the API by its OpenAPI types.',
      '^gateway/',
      {
        path: TIERS,
        pathNot: '^gateway/',
      },
    ),
    boundary('api-stands-alone', 'The API does not know its callers.', '^api/', {
      path: TIERS,
      pathNot: '^api/',
    }),
    boundary('platform-comes-first', 'Features build on the platform.', '^api/platform/', {
      path: '^api/',
      pathNot: '^api/platform/',
    }),
    boundary('cli-ships-alone', 'The command is bundled without the tools.', '^cli/', {
      path: '^(codegen|scripts|tests|web)/',
    }),
    { name: 'no-cycles', severity: 'error', from: {}, to: { circular: true } },
    { name: 'no-unresolved', severity: 'error', from: {}, to: { couldNotResolve: true } },
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    // Imports of types count too.
    tsPreCompilationDeps: true,
    enhancedResolveOptions: {
      exportsFields: ['exports'],
      conditionNames: ['import', 'require', 'node', 'default', 'types'],
      mainFields: ['module', 'main', 'types'],
    },
  },
};
