export const leaks = /* SQL */ `
select 1;
`;
