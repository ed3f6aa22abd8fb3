// Named exports, because relay-compiler cannot read a default export in an ES module.
export const src = './web';
export const schema = './schema.graphql';
export const language = 'typescript';
export const artifactDirectory = './web/__generated__';
export const eagerEsModules = true;
export const noFutureProofEnums = true;
export const useImportTypeSyntax = true;
export const customScalarTypes = {
  UUID: 'string',
  DateTime: 'string',
  Date: 'string',
  Decimal: 'string',
};
