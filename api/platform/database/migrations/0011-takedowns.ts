export const takedowns = /* SQL */ `select 1;`;
