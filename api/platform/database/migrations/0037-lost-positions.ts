export const lostPositions = /* SQL */ `
-- What the change feed may have numbered between a backup and its restore. A cursor there has seen changes that are gone.
create table lost_positions (span int8range primary key);
alter table lost_positions enable row level security;
create policy everybody on lost_positions for select using (true);
grant select on lost_positions to parapet_app;
`;
