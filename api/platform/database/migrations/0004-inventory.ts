export const inventory = /* SQL */ `
alter table assets
  add column is_imported boolean not null default true,
  add column is_declared boolean not null default false,
  add column is_absent boolean not null default false,
  add column review text check (review in ('approved', 'rejected')),
  add column facts jsonb not null default '{}',
  add column risk_index smallint check (risk_index between 1 and 16),
  add column changed_at timestamptz,
  add column standing text not null default 'in_scope'
    check (standing in ('in_scope', 'dependency', 'pending', 'out_of_scope', 'gone')),
  add column standing_reason text,
  add column via_link_uuid uuid,
  add column seed_uuid uuid,
  add column provider text,
  add column is_monitored boolean not null default false,
  add column is_authorised boolean not null default false;
create index assets_by_type on assets (company_uuid, standing, type, value);
create index assets_rejected on assets (company_uuid) where review = 'rejected';

alter table risks drop constraint risks_review_check;
alter table risks add check (review in ('pending', 'approved', 'rejected', 'out_of_scope'));

-- How one asset led to another. A link that no longer holds is ended, and kept.
create table asset_links (
  uuid uuid primary key default gen_random_uuid(),
  company_uuid uuid not null,
  from_uuid uuid not null,
  to_uuid uuid not null,
  check_key text not null,
  relation text not null,
  claim text not null,
  evidence text not null,
  first_seen_at timestamptz not null,
  last_seen_at timestamptz not null,
  ended_at timestamptz,
  unique (company_uuid, from_uuid, check_key, to_uuid, relation),
  foreign key (company_uuid, from_uuid) references assets (company_uuid, uuid) on delete cascade,
  foreign key (company_uuid, to_uuid) references assets (company_uuid, uuid) on delete cascade
);
create index on asset_links (to_uuid);
call protect_by_company('asset_links', 'select, insert, update');
call confine_vips('asset_links', 'false');

create table dns_records (
  uuid uuid primary key default gen_random_uuid(),
  company_uuid uuid not null,
  asset_uuid uuid not null,
  type text not null,
  value text not null,
  first_seen_at timestamptz not null,
  last_seen_at timestamptz not null,
  foreign key (company_uuid, asset_uuid) references assets (company_uuid, uuid) on delete cascade
);
create index on dns_records (company_uuid, asset_uuid);
call protect_by_company('dns_records', 'select, insert, update, delete');
call confine_vips('dns_records', 'false');

create table asset_tags (
  asset_uuid uuid not null,
  tag_uuid uuid not null references tags on delete cascade,
  company_uuid uuid not null,
  primary key (asset_uuid, tag_uuid),
  foreign key (company_uuid, asset_uuid) references assets (company_uuid, uuid) on delete cascade
);
create index on asset_tags (tag_uuid);
call protect_by_company('asset_tags', 'select, insert, delete');
call confine_vips('asset_tags', 'false');

-- Only the job that carries the current turn may work on a scan. It renews heartbeat_at meanwhile.
create table scans (
  uuid uuid primary key default gen_random_uuid(),
  company_uuid uuid not null references companies on delete cascade,
  user_uuid uuid references users on delete set null,
  trigger text not null,
  status text not null check (status in ('queued', 'running', 'complete', 'stopped', 'failed')),
  turn integer not null default 0,
  heartbeat_at timestamptz,
  tasks_done integer not null default 0,
  tasks_total integer not null default 0,
  checks jsonb not null default '[]',
  error text,
  created_at timestamptz not null,
  finished_at timestamptz,
  unique (company_uuid, uuid)
);
create index on scans (company_uuid, created_at);
create unique index scans_one_at_a_time on scans (company_uuid) where finished_at is null;
call protect_by_company('scans', 'select, insert, update');
call confine_vips('scans', 'false');

-- The last outcome of each check on each asset. What a scan has left to do follows from these.
create table asset_checks (
  company_uuid uuid not null,
  asset_uuid uuid not null,
  check_key text not null,
  scan_uuid uuid not null,
  outcome text not null check (outcome in ('complete', 'partial', 'failed', 'skipped')),
  note text,
  checked_at timestamptz not null,
  primary key (company_uuid, asset_uuid, check_key),
  foreign key (company_uuid, asset_uuid) references assets (company_uuid, uuid) on delete cascade,
  foreign key (company_uuid, scan_uuid) references scans (company_uuid, uuid) on delete cascade
);
create index on asset_checks (scan_uuid);
call protect_by_company('asset_checks', 'select, insert, update');
call confine_vips('asset_checks', 'false');

create table asset_changes (
  uuid uuid primary key default gen_random_uuid(),
  company_uuid uuid not null,
  asset_uuid uuid not null,
  scan_uuid uuid,
  kind text not null check (kind in ('added', 'removed', 'changed')),
  description text not null,
  before text,
  after text,
  created_at timestamptz not null,
  foreign key (company_uuid, asset_uuid) references assets (company_uuid, uuid) on delete cascade,
  foreign key (company_uuid, scan_uuid) references scans (company_uuid, uuid)
);
create index on asset_changes (company_uuid, created_at, uuid);
create index on asset_changes (asset_uuid);
create index on asset_changes (scan_uuid);
call protect_by_company('asset_changes', 'select, insert, delete');
call confine_vips('asset_changes', 'false');

-- A source with no row here is off. Every tenant's scans read the switches and the ranges.
create table sources (
  key text primary key,
  enabled boolean not null default false,
  last_checked_at timestamptz,
  last_succeeded_at timestamptz,
  last_error text,
  ranges jsonb
);
alter table sources enable row level security;
create policy everyone on sources for select using (cardinality((select app_companies())) > 0);
create policy staff on sources using ((select app_is_staff()));
grant select, insert, update on sources to parapet_app;
`;
