export const surfaceWeb = /* SQL */ `
select 1;
`;
