export const attackVectors = /* SQL */ `
select 1;
`;
