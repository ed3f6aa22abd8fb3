export const checks = /* SQL */ `
-- The kinds of work that run for every company. Rows are seeded at start, and staff then edit them.
create table checks (
  uuid uuid primary key default gen_random_uuid(),
  key text not null unique,
  name text not null,
  description text not null,
  type text not null,
  frequency integer not null check (frequency > 0),
  max_targets_per_run integer not null check (max_targets_per_run > 0),
  is_pro boolean not null,
  enabled boolean not null default true,
  visible_to_customers boolean not null default true
);
alter table checks enable row level security;
create policy everyone on checks for select using (cardinality((select app_companies())) > 0);
create policy staff on checks using ((select app_is_staff()));
grant select, update on checks to parapet_app;

-- How each check last went for a company.
create table company_checks (
  company_uuid uuid not null references companies on delete cascade,
  check_key text not null references checks (key),
  running_until timestamptz,
  checked_at timestamptz,
  outcome text check (outcome in ('complete', 'partial', 'failed', 'skipped')),
  note text,
  primary key (company_uuid, check_key)
);
call protect_by_company('company_checks', 'select, insert, update');
call confine_vips('company_checks', 'false');
`;
