export const liveSearches = /* SQL */ `
-- Staff's passive look at any domain. It belongs to no company, and raises no risk.
create table live_searches (
  uuid uuid primary key default gen_random_uuid(),
  user_uuid uuid references users on delete set null,
  domain text not null,
  report jsonb not null,
  error text,
  created_at timestamptz not null,
  finished_at timestamptz
);
create index on live_searches (created_at);
alter table live_searches enable row level security;
create policy staff on live_searches using ((select app_is_staff()));
grant select, insert, update, delete on live_searches to parapet_app;
`;
