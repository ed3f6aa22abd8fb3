export const plugins = /* SQL */ `select 1;`;
