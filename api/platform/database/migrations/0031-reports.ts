export const reports = /* SQL */ `
alter table mails add attachment bytea, add attachment_name text;

create table report_schedules (
  uuid uuid primary key default gen_random_uuid(),
  company_uuid uuid not null references companies on delete cascade,
  type text not null,
  frequency text not null,
  day integer,
  time text not null,
  time_zone text not null,
  recipients text[] not null,
  account_addresses text[] not null,
  owner_uuid uuid references users on delete set null,
  enabled boolean not null,
  next_run_at timestamptz,
  last_run_at timestamptz,
  last_result text,
  last_note text,
  created_at timestamptz not null default clock_timestamp(),
  unique (company_uuid, uuid)
);
create index on report_schedules (next_run_at);
call protect_by_company('report_schedules', 'select, insert, update, delete');
call confine_vips('report_schedules', 'false');
create policy paid on report_schedules as restrictive
  using (company_uuid <> all((select app_free_companies())::uuid[]));

create table reports (
  uuid uuid primary key default gen_random_uuid(),
  company_uuid uuid not null references companies on delete cascade,
  type text not null,
  title text not null,
  period_start timestamptz not null,
  period_end timestamptz not null,
  week text,
  sections text[] not null,
  commentary text not null,
  revision integer not null default 1,
  status text not null default 'queued',
  size integer,
  page_count integer,
  person_uuids uuid[] not null,
  creator_uuid uuid references users on delete set null,
  schedule_uuid uuid,
  awaits_delivery boolean not null default false,
  created_at timestamptz not null default clock_timestamp(),
  unique (company_uuid, uuid),
  unique (company_uuid, week),
  foreign key (company_uuid, schedule_uuid) references report_schedules (company_uuid, uuid)
    on delete set null (schedule_uuid)
);
create index on reports (company_uuid, created_at);
call protect_by_company('reports', 'select, insert, update, delete');
call confine_vips('reports', 'false');
create policy paid on reports as restrictive
  using (company_uuid <> all((select app_free_companies())::uuid[]));

-- Apart from the report, so that a list reads none of it. A snapshot cannot be updated.
create table report_contents (
  report_uuid uuid primary key,
  company_uuid uuid not null references companies on delete cascade,
  snapshot jsonb not null,
  pdf bytea,
  foreign key (company_uuid, report_uuid) references reports (company_uuid, uuid) on delete cascade
);
call protect_by_company('report_contents', 'select, insert, update (pdf)');
call confine_vips('report_contents', 'false');
create policy paid on report_contents as restrictive
  using (company_uuid <> all((select app_free_companies())::uuid[]));
`;
