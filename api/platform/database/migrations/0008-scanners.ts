export const scanners = /* SQL */ `
-- What the workers last said of each scanner. The API may run where none is installed.
create table scanners (
  uuid uuid primary key default gen_random_uuid(),
  key text not null unique,
  status text not null default 'unknown' check (status in ('unknown', 'installed', 'not_installed')),
  problem text
);
insert into scanners (key) values ('nmap'), ('nuclei'), ('tsunami');
alter table scanners enable row level security;
create policy everyone on scanners for select using (cardinality((select app_companies())) > 0);
create policy staff on scanners using ((select app_is_staff()));
grant select, update on scanners to parapet_app;

-- The addresses that a company has chosen for Tsunami, and the sites for Nuclei.
create table scan_scopes (
  asset_uuid uuid primary key,
  company_uuid uuid not null,
  scanner text not null,
  enabled_at timestamptz not null default now(),
  foreign key (company_uuid, asset_uuid) references assets (company_uuid, uuid) on delete cascade
);
create index on scan_scopes (company_uuid, scanner);
call protect_by_company('scan_scopes', 'select, insert, delete');
call confine_vips('scan_scopes', 'false');

create table scanner_runs (
  uuid uuid primary key default gen_random_uuid(),
  company_uuid uuid not null references companies on delete cascade,
  user_uuid uuid references users on delete set null,
  scanner text not null,
  scan_id text not null,
  trigger text not null,
  is_full boolean not null,
  status text not null
    check (status in ('queued', 'running', 'complete', 'partial', 'failed', 'cancelled')),
  error text,
  heartbeat_at timestamptz not null default now(),
  created_at timestamptz not null,
  completed_at timestamptz,
  unique (company_uuid, uuid)
);
create index on scanner_runs (company_uuid, scanner, created_at);
create unique index scanner_runs_one_at_a_time on scanner_runs (company_uuid, scanner)
  where completed_at is null;
call protect_by_company('scanner_runs', 'select, insert, update');
call confine_vips('scanner_runs', 'false');

create table scanner_targets (
  uuid uuid primary key default gen_random_uuid(),
  company_uuid uuid not null,
  run_uuid uuid not null,
  asset_uuid uuid not null,
  scanner text not null,
  value text not null,
  position integer not null,
  status text not null
    check (status in ('queued', 'running', 'complete', 'failed', 'skipped', 'cancelled')),
  progress smallint not null default 0,
  note text,
  ports jsonb not null default '[]',
  findings integer not null default 0,
  raised integer not null default 0,
  resolved integer not null default 0,
  created_at timestamptz not null,
  started_at timestamptz,
  completed_at timestamptz,
  foreign key (company_uuid, run_uuid) references scanner_runs (company_uuid, uuid) on delete cascade,
  foreign key (company_uuid, asset_uuid) references assets (company_uuid, uuid) on delete cascade
);
create index on scanner_targets (run_uuid, position);
create index on scanner_targets (asset_uuid, scanner, created_at);
call protect_by_company('scanner_targets', 'select, insert, update');
call confine_vips('scanner_targets', 'false');
`;
