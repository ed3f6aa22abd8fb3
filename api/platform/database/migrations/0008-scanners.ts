export const scanners = /* SQL */ `select 1;`;
