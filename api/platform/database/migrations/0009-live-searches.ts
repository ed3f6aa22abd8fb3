export const liveSearches = /* SQL */ `select 1;`;
