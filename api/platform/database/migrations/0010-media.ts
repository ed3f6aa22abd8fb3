export const media = /* SQL */ `select 1;`;
