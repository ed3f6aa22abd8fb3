export const feeds = /* SQL */ `
-- Opens a table of public knowledge: everyone reads it, and only staff and jobs write.
create procedure share_with_all(target regclass) language plpgsql as $$
begin
  execute format('alter table %s enable row level security', target);
  execute format('create policy everyone on %s for select using (true)', target);
  execute format('create policy staff on %s using ((select app_is_staff()))', target);
  execute format('grant select, insert, update, delete on %s to parapet_app', target);
end $$;

create table cves (
  cve text primary key,
  title text,
  description text not null,
  is_rejected boolean not null,
  cvss_score real
);
call share_with_all('cves');

create table cve_ranges (
  cve text not null,
  vendor text not null,
  product text not null,
  affected jsonb not null
);
create index on cve_ranges (product, vendor);
create index on cve_ranges (cve);
call share_with_all('cve_ranges');

create table cve_exploitations (
  cve text primary key,
  is_used_by_ransomware boolean not null,
  required_action text not null,
  added_at timestamptz not null
);
call share_with_all('cve_exploitations');

create table cve_forecasts (
  cve text primary key,
  probability real not null,
  percentile real not null
);
call share_with_all('cve_forecasts');

create table breaches (
  uuid uuid primary key default gen_random_uuid(),
  key text not null unique,
  title text not null,
  domain text,
  description text not null,
  data_classes text[] not null,
  is_stealer_log boolean not null,
  breached_at timestamptz
);
call share_with_all('breaches');

create table leak_posts (
  uuid uuid primary key default gen_random_uuid(),
  victim text not null,
  group_name text not null,
  domain text,
  description text not null,
  discovered_at timestamptz not null
);
call share_with_all('leak_posts');
`;
