export const plugins = /* SQL */ `
-- The modules that checks are made of. Rows are seeded at start, and staff then edit them.
create table plugins (
  uuid uuid primary key default gen_random_uuid(),
  key text not null unique,
  check_key text not null references checks (key),
  name text not null,
  category text not null,
  description text,
  enabled boolean not null default true,
  is_pro boolean not null default false,
  frequency text check (frequency in ('hourly', 'daily', 'weekly', 'monthly')),
  "interval" integer check ("interval" > 0),
  settings jsonb not null default '{}',
  check ((frequency is null) = ("interval" is null))
);
alter table plugins enable row level security;
create policy everyone on plugins for select using (cardinality((select app_companies())) > 0);
create policy staff on plugins using ((select app_is_staff()));
grant select, update on plugins to parapet_app;

-- Everything that a run writes is its company's own row, so no two companies wait for each other.
create table company_plugins (
  company_uuid uuid not null references companies on delete cascade,
  plugin_key text not null references plugins (key),
  started_at timestamptz,
  ran_at timestamptz,
  succeeded_at timestamptz,
  outcome text check (outcome in ('complete', 'partial', 'failed', 'skipped')),
  note text,
  primary key (company_uuid, plugin_key)
);
call protect_by_company('company_plugins', 'select, insert, update');
call confine_vips('company_plugins', 'false');

create table plugin_days (
  company_uuid uuid not null references companies on delete cascade,
  plugin_key text not null references plugins (key),
  day date not null,
  complete integer not null,
  partial integer not null,
  failed integer not null,
  skipped integer not null,
  found bigint not null,
  duration_ms bigint not null,
  longest_ms integer not null,
  primary key (company_uuid, plugin_key, day)
);
create index on plugin_days (plugin_key, day);
call protect_by_company('plugin_days', 'select, insert, update, delete');
call confine_vips('plugin_days', 'false');

-- A row with no company is a change that staff made.
create table plugin_logs (
  uuid uuid primary key default gen_random_uuid(),
  company_uuid uuid references companies on delete cascade,
  plugin_key text not null references plugins (key),
  status text not null
    check (status in ('success', 'caution', 'warning', 'error', 'informational')),
  subject text,
  message text not null,
  duration_ms integer,
  created_at timestamptz not null
);
create index on plugin_logs (plugin_key, created_at);
create index on plugin_logs (company_uuid, plugin_key, created_at);
call protect_by_company('plugin_logs', 'select, insert, delete');
call confine_vips('plugin_logs', 'false');

-- The plugins that a scheduled scan leaves out, as they were not due when it began.
alter table scans add column resting_plugins text[] not null default '{}';

-- Unlike checked_at, a skip leaves it as it was.
alter table asset_checks add column ran_at timestamptz;
update asset_checks set ran_at = checked_at where outcome <> 'skipped';

alter table sources
  add column uuid uuid not null unique default gen_random_uuid(),
  add column visible_in_admin boolean not null default true,
  add column visible_to_customers boolean not null default true;

-- A row with no company is a download that serves all of them.
create table source_requests (
  uuid uuid primary key default gen_random_uuid(),
  company_uuid uuid references companies on delete cascade,
  source_key text not null references sources (key),
  target text not null,
  response_status_code integer,
  response_body text not null,
  duration_ms integer not null,
  created_at timestamptz not null
);
create index on source_requests (source_key, created_at);
create index on source_requests (company_uuid, source_key, created_at);
call protect_by_company('source_requests', 'select, insert, delete');
call confine_vips('source_requests', 'false');
`;
