// Imported by name here, because a bundle's `import()` of CommonJS gives only its default export.
export { spf } from 'mailauth/lib/spf/index.js';
