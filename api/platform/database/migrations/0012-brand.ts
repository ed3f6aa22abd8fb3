export const brand = /* SQL */ `select 1;`;
