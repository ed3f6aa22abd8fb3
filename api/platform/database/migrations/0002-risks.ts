export const risks = /* SQL */ `
create table assets (
  uuid uuid primary key default gen_random_uuid(),
  company_uuid uuid not null references companies on delete cascade,
  type text not null,
  value text not null,
  parent_uuid uuid,
  port integer,
  protocol text,
  service text,
  fingerprint text,
  source text not null,
  first_seen_at timestamptz not null,
  last_seen_at timestamptz not null,
  created_at timestamptz not null default now(),
  unique (company_uuid, value),
  unique (company_uuid, uuid),
  foreign key (company_uuid, parent_uuid) references assets (company_uuid, uuid) on delete cascade
);
create index on assets (parent_uuid);
call protect_by_company('assets', 'select, insert, update');
call confine_vips('assets', 'false');

-- Assets gained or lost by day: totals and trends without counting the assets.
create table asset_counts (
  company_uuid uuid not null references companies on delete cascade,
  type text not null,
  day date not null,
  change integer not null,
  primary key (company_uuid, type, day)
);
call protect_by_company('asset_counts', 'select, insert, update');
call confine_vips('asset_counts', 'false');

create table risk_types (
  uuid uuid primary key default gen_random_uuid(),
  key text unique,
  name text not null,
  description text not null default ''
);
create unique index risk_types_name on risk_types (lower(name));
alter table risk_types enable row level security;
create policy everyone on risk_types for select using (true);
create policy staff on risk_types using ((select app_is_staff()));
grant select, insert, update, delete on risk_types to parapet_app;

-- Narrow on purpose: lists sort and count these rows. Long texts are in risk_details.
create table risks (
  uuid uuid primary key default gen_random_uuid(),
  company_uuid uuid not null references companies on delete cascade,
  number integer not null,
  fingerprint text not null,
  kind text not null,
  name text not null,
  risk_type_uuid uuid not null references risk_types,
  check_type text not null,
  check_name text not null,
  sources text[] not null,
  subject text not null,
  subject_type text,
  host_uuid uuid,
  port_uuid uuid,
  person_uuid uuid,
  cves text[] not null,
  search_text text not null,
  observed_severity smallint not null check (observed_severity between 1 and 5),
  exploited boolean not null default false,
  first_seen_at timestamptz not null,
  last_seen_at timestamptz not null,
  severity smallint not null check (severity between 1 and 5),
  status text not null
    check (status in ('open', 'investigating', 'mitigating', 'resolved', 'ignored')),
  review text not null check (review in ('pending', 'approved', 'rejected')),
  assigned_uuid uuid references users on delete set null,
  ignored_until timestamptz,
  resolved_at timestamptz,
  resolved_comment text,
  reopened_at timestamptz,
  due_at timestamptz,
  created_at timestamptz not null,
  updated_at timestamptz not null,
  unique (company_uuid, fingerprint),
  unique (company_uuid, uuid),
  foreign key (company_uuid, host_uuid) references assets (company_uuid, uuid),
  foreign key (company_uuid, port_uuid) references assets (company_uuid, uuid),
  foreign key (company_uuid, person_uuid) references people (company_uuid, uuid)
);
create index risks_by_severity on risks (company_uuid, severity, name, uuid);
create index risks_by_name on risks (company_uuid, name, uuid);
create index risks_by_created on risks (company_uuid, created_at, uuid);
create index risks_by_group on risks (company_uuid, name, status, created_at);
create index on risks (host_uuid);
create index on risks (port_uuid);
create index on risks (person_uuid) where person_uuid is not null;
create index on risks (assigned_uuid) where assigned_uuid is not null;
create index on risks (ignored_until) where ignored_until is not null;
create index risks_unpublished on risks (uuid) where review <> 'approved';
create index risks_search on risks using gin (search_text gin_trgm_ops);
call protect_by_company('risks', 'select, insert, update, delete');
call confine_vips('risks', 'person_uuid = (select app_person())');

-- LIKE is not leakproof, so under row-level security it cannot use the trigram index. This runs
-- as the owner and therefore repeats both of the table's policies itself.
create function search_risks(pattern text, companies uuid[]) returns setof uuid
language plpgsql stable security definer
set search_path = public, pg_temp set plan_cache_mode = force_custom_plan as $$
declare
  is_staff boolean := app_is_staff();
  allowed uuid[] := app_companies();
  is_confined boolean := app_is_confined();
  person uuid := app_person();
begin
  return query select uuid from risks
    where search_text like pattern
      and (companies is null or company_uuid = any(companies))
      and (is_staff or company_uuid = any(allowed))
      and (not is_confined or person_uuid = person);
end $$;
revoke all on function search_risks from public;
grant execute on function search_risks to parapet_app;

create table risk_details (
  risk_uuid uuid primary key,
  company_uuid uuid not null,
  write_up jsonb not null,
  evidence jsonb not null,
  foreign key (company_uuid, risk_uuid) references risks (company_uuid, uuid) on delete cascade
);
call protect_by_company('risk_details', 'select, insert, update');
call confine_vips('risk_details', 'exists (select from risks where uuid = risk_uuid)');

create table risk_reads (
  user_uuid uuid not null references users on delete cascade,
  risk_uuid uuid not null,
  company_uuid uuid not null,
  primary key (user_uuid, risk_uuid),
  foreign key (company_uuid, risk_uuid) references risks (company_uuid, uuid) on delete cascade
);
create index on risk_reads (risk_uuid);
call protect_by_company('risk_reads', 'select, insert, delete');
create policy own on risk_reads as restrictive using (user_uuid = (select app_user()));

-- Published risks, counted by every column that has few values.
create table risk_rollups (
  company_uuid uuid not null references companies on delete cascade,
  name text not null,
  status text not null,
  severity smallint not null,
  exploited boolean not null,
  kind text not null,
  risk_type_uuid uuid not null,
  check_type text not null,
  risk_count integer not null,
  latest_risk_at timestamptz not null,
  primary key (company_uuid, name, status, severity, exploited, kind, risk_type_uuid, check_type)
);
call protect_by_company('risk_rollups', 'select, insert, update, delete');
call confine_vips('risk_rollups', 'false');

-- A company with no row here was never assessed.
create table threat_scores (
  company_uuid uuid primary key references companies on delete cascade,
  score integer not null,
  formula_version integer not null,
  explanation jsonb not null,
  counts jsonb not null,
  latest_risk_name text,
  latest_risk_at timestamptz,
  updated_at timestamptz not null
);
call protect_by_company('threat_scores', 'select, insert, update');
call confine_vips('threat_scores', 'false');

create table threat_score_snapshots (
  company_uuid uuid not null references companies on delete cascade,
  day date not null,
  score integer not null,
  formula_version integer not null,
  counts jsonb not null,
  primary key (company_uuid, day)
);
call protect_by_company('threat_score_snapshots', 'select, insert, update');
call confine_vips('threat_score_snapshots', 'false');

-- A tag with no company is global: everyone may use it, only staff change it.
create table tags (
  uuid uuid primary key default gen_random_uuid(),
  company_uuid uuid references companies on delete cascade,
  name text not null,
  category text not null,
  created_at timestamptz not null default now()
);
create unique index tags_name on tags (coalesce(company_uuid::text, ''), lower(name));
call protect_by_company('tags', 'select, insert, update, delete');
create policy global on tags for select using (company_uuid is null);

create table risk_tags (
  risk_uuid uuid not null,
  tag_uuid uuid not null references tags on delete cascade,
  company_uuid uuid not null,
  primary key (risk_uuid, tag_uuid),
  foreign key (company_uuid, risk_uuid) references risks (company_uuid, uuid) on delete cascade
);
create index on risk_tags (tag_uuid);
call protect_by_company('risk_tags', 'select, insert, delete');
call confine_vips('risk_tags', 'exists (select from risks where uuid = risk_uuid)');
call confine_vips('tags', 'exists (select from risk_tags where tag_uuid = tags.uuid)');

create table comments (
  uuid uuid primary key default gen_random_uuid(),
  company_uuid uuid not null,
  risk_uuid uuid not null,
  user_uuid uuid references users on delete set null,
  comment text not null,
  notify boolean not null,
  is_internal boolean not null,
  created_at timestamptz not null default clock_timestamp(),
  edited_at timestamptz,
  foreign key (company_uuid, risk_uuid) references risks (company_uuid, uuid) on delete cascade
);
create index on comments (risk_uuid, created_at, uuid);
create index on comments (company_uuid, created_at, uuid);
call protect_by_company('comments', 'select, insert, update, delete');
call confine_vips('comments', 'exists (select from risks where uuid = risk_uuid)');
create policy internal on comments as restrictive
  using (not is_internal or (select app_is_staff()));

-- in_feed is false for the members of a large change, which one summary event stands for.
create table events (
  uuid uuid primary key default gen_random_uuid(),
  sequence bigint generated always as identity,
  company_uuid uuid not null references companies on delete cascade,
  user_uuid uuid references users on delete set null,
  event text not null,
  subject_type text not null,
  subject_uuid uuid not null,
  subject text not null,
  description text not null,
  severity smallint,
  data jsonb not null,
  in_feed boolean not null,
  is_internal boolean not null,
  created_at timestamptz not null
);
create index events_feed on events (company_uuid, created_at, sequence) where in_feed;
create index on events (subject_uuid);
call protect_by_company('events', 'select, insert');
create policy vip on events as restrictive for select using (not (select app_is_confined())
  or exists (select from risks where uuid = subject_uuid));
create policy internal on events as restrictive for select
  using (not is_internal or (select app_is_staff()));

create table imports (
  uuid uuid primary key default gen_random_uuid(),
  company_uuid uuid not null references companies on delete cascade,
  user_uuid uuid references users on delete set null,
  file_name text not null,
  file_hash text not null,
  format text not null,
  status text not null check (status in ('queued', 'running', 'complete', 'failed')),
  dry_run boolean not null,
  resolve_missing boolean not null,
  records integer not null,
  hosts integer not null,
  ports integer not null,
  findings integer not null,
  created integer not null default 0,
  updated integer not null default 0,
  unchanged integer not null default 0,
  reopened integer not null default 0,
  resolved integer not null default 0,
  rejected integer not null,
  rejected_rows jsonb not null,
  preview jsonb not null,
  steps_total integer not null default 0,
  steps_done integer not null default 0,
  error text,
  created_at timestamptz not null,
  finished_at timestamptz,
  unique (company_uuid, uuid)
);
create index on imports (company_uuid, file_hash);
call protect_by_company('imports', 'select, insert, update');
call confine_vips('imports', 'false');

-- A parsed file waiting for the worker, which deletes each step as it applies it.
create table import_steps (
  import_uuid uuid not null,
  position integer not null,
  company_uuid uuid not null,
  step jsonb not null,
  primary key (import_uuid, position),
  foreign key (company_uuid, import_uuid) references imports (company_uuid, uuid) on delete cascade
);
call protect_by_company('import_steps', 'select, insert, delete');
call confine_vips('import_steps', 'false');
`;
