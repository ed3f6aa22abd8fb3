export const feeds = /* SQL */ `
-- Opens a table of public knowledge: everyone reads it, and only staff and jobs write.
-- The planner drops a policy that is constant, so a search here can use its index.
create procedure share_with_all(target regclass) language plpgsql as $$
begin
  execute format('alter table %s enable row level security', target);
  execute format('create policy everyone on %s for select using (true)', target);
  execute format('create policy staff on %s using ((select app_is_staff()))', target);
  execute format('grant select, insert, update, delete on %s to parapet_app', target);
end $$;

-- Shares a table of a feed's entries, with what a load needs to tell whether one has changed.
create procedure hold_entries(target regclass) language plpgsql as $$
begin
  execute format($sql$alter table %s add column digest text not null default '',
    add column modified_at timestamptz,
    add column is_demo boolean not null default false$sql$, target);
  call share_with_all(target);
end $$;

-- Every CVE that any feed names has a row here.
create table cves (
  cve text primary key,
  uuid uuid not null unique default gen_random_uuid(),
  title text,
  description text not null default '',
  is_rejected boolean not null default false,
  cvss_score real,
  cvss_version text,
  cvss_vector text,
  weaknesses text[] not null default '{}',
  products text not null default '',
  links text[] not null default '{}',
  published_at timestamptz,
  modified_at timestamptz,
  authors jsonb not null default '{}',
  -- Copied from the two tables below, so that one index serves each order of the list.
  exploited_at timestamptz,
  epss_score real,
  is_demo boolean not null default false,
  words tsvector not null generated always as (strip(to_tsvector('simple', regexp_replace(
    coalesce(title, '') || ' ' || products || ' ' || description, '[[:punct:]]+', ' ', 'g')))) stored
);
create index on cves using gin (words) with (gin_pending_list_limit = 1024);
create index on cves ((coalesce(published_at, exploited_at, 'epoch')), cve);
create index on cves ((coalesce(cvss_score, -1)), cve);
create index on cves ((coalesce(epss_score, -1)), cve);
create index on cves ((coalesce(exploited_at, 'epoch')), cve);
create index on cves (is_demo, is_rejected);
create index on cves (cve text_pattern_ops);
call share_with_all('cves');

create table cve_ranges (
  cve text not null,
  vendor text not null,
  product text not null,
  affected jsonb not null,
  is_demo boolean not null default false
);
create index on cve_ranges (product, vendor);
create index on cve_ranges (cve);
call share_with_all('cve_ranges');

create table cve_exploitations (
  cve text primary key,
  vendor text not null default '',
  product text not null default '',
  title text not null default '',
  description text not null default '',
  is_used_by_ransomware boolean not null,
  required_action text not null,
  added_at timestamptz not null
);
call hold_entries('cve_exploitations');

create table cve_forecasts (
  cve text primary key,
  probability real not null,
  percentile real not null
);
call hold_entries('cve_forecasts');

create table breaches (
  uuid uuid primary key default gen_random_uuid(),
  key text not null unique,
  title text not null,
  domain text,
  description text not null,
  account_count bigint not null default 0,
  data_classes text[] not null,
  industries text[] not null default '{}',
  is_verified boolean not null default false,
  is_fabricated boolean not null default false,
  is_spam_list boolean not null default false,
  is_stealer_log boolean not null,
  breached_at timestamptz,
  added_at timestamptz
);
call hold_entries('breaches');

create table leak_posts (
  uuid uuid primary key default gen_random_uuid(),
  key text not null unique default gen_random_uuid(),
  victim text not null,
  group_name text not null,
  group_key text not null default '',
  domain text,
  country text,
  sector text,
  description text not null,
  discovered_at timestamptz not null
);
create index on leak_posts (discovered_at, uuid);
create index on leak_posts (group_key);
call hold_entries('leak_posts');

create table leak_groups (
  key text primary key,
  name text not null,
  description text not null,
  sites text[] not null
);
call hold_entries('leak_groups');

create table attack_objects (
  uuid uuid primary key default gen_random_uuid(),
  key text not null unique,
  kind text not null,
  attack_id text,
  name text not null,
  aliases text[] not null,
  description text not null,
  platforms text[] not null,
  tactics text[] not null,
  state text not null
);
call hold_entries('attack_objects');

create table attack_relations (
  key text primary key,
  relation text not null,
  from_key text not null,
  to_key text not null
);
call hold_entries('attack_relations');

create table misp_actors (
  key text primary key,
  name text not null,
  aliases text[] not null,
  description text not null,
  country text,
  sectors text[] not null,
  links text[] not null
);
call hold_entries('misp_actors');

create table indicators (
  uuid uuid primary key default gen_random_uuid(),
  key text not null unique,
  feed text not null,
  kind text not null,
  value text not null,
  threat text not null,
  malware text,
  tags text[] not null,
  name_keys text[] not null,
  first_seen_at timestamptz,
  stored_at timestamptz not null default now()
);
create index on indicators ((coalesce(first_seen_at, stored_at)), uuid);
create index on indicators using gin (name_keys);
call hold_entries('indicators');

-- These two are worked out from the tables above after each load.
create table threat_groups (
  uuid uuid primary key default gen_random_uuid(),
  key text not null unique,
  name text not null,
  aliases text[] not null,
  name_keys text[] not null,
  attack_id text,
  description text not null,
  country text,
  sectors text[] not null,
  links text[] not null,
  leak_sites text[] not null,
  leak_keys text[] not null,
  malware_keys text[] not null,
  technique_keys text[] not null,
  feeds text[] not null,
  leak_post_count integer not null,
  last_post_at timestamptz
);
create index on threat_groups using gin (leak_keys);
call hold_entries('threat_groups');

create table malware_families (
  uuid uuid primary key default gen_random_uuid(),
  key text not null unique,
  kind text not null,
  name text not null,
  aliases text[] not null,
  name_keys text[] not null,
  attack_id text,
  description text not null,
  platforms text[] not null,
  technique_keys text[] not null,
  feeds text[] not null,
  group_count integer not null,
  indicator_count integer not null,
  last_seen_at timestamptz
);
create index on malware_families using gin (name_keys);
call hold_entries('malware_families');

create table feed_states (
  key text primary key references sources (key),
  entry_count integer not null default 0,
  loaded_at timestamptz,
  next_refresh_at timestamptz,
  run_uuid uuid,
  heartbeat_at timestamptz,
  bookmark jsonb,
  is_unsettled boolean not null default false
);
call share_with_all('feed_states');

create table feed_imports (
  uuid uuid primary key default gen_random_uuid(),
  feed text not null,
  file_name text not null,
  format text not null,
  status text not null check (status in ('queued', 'running', 'complete', 'failed')),
  dry_run boolean not null,
  records integer not null default 0,
  created integer not null default 0,
  updated integer not null default 0,
  unchanged integer not null default 0,
  rejected integer not null default 0,
  rejected_rows jsonb not null default '[]',
  steps_total integer not null default 0,
  steps_done integer not null default 0,
  error text,
  created_at timestamptz not null default now(),
  finished_at timestamptz
);
alter table feed_imports enable row level security;
create policy staff on feed_imports using ((select app_is_staff()));
grant select, insert, update, delete on feed_imports to parapet_app;

create table feed_import_steps (
  import_uuid uuid not null references feed_imports on delete cascade,
  position integer not null,
  entries json not null,
  primary key (import_uuid, position)
);
alter table feed_import_steps enable row level security;
create policy staff on feed_import_steps using ((select app_is_staff()));
grant select, insert, delete on feed_import_steps to parapet_app;
`;
