import { catalogues } from './0003-scope-catalogues';

export const scope = /* SQL */ `
-- The domains that discovery starts from. Only a verified one allows active checks.
create table profile_domains (
  uuid uuid primary key default gen_random_uuid(),
  company_uuid uuid not null references companies on delete cascade,
  value text not null,
  is_primary boolean not null default false,
  dns_token text not null,
  verified_at timestamptz,
  verified_by text check (verified_by in ('dns', 'email')),
  created_at timestamptz not null default now(),
  unique (company_uuid, value),
  unique (company_uuid, uuid)
);
call protect_by_company('profile_domains', 'select, insert, update, delete');
call confine_vips('profile_domains', 'false');
create unique index on profile_domains (company_uuid) where is_primary;

-- Links that were mailed. They name the domain by value, so that removing it lifts no throttle.
create table verification_links (
  token_hash text primary key,
  company_uuid uuid not null references companies on delete cascade,
  domain text not null,
  recipient text not null,
  is_used boolean not null default false,
  created_at timestamptz not null default now(),
  expires_at timestamptz not null
);
create index on verification_links (company_uuid);
call protect_by_company('verification_links', 'select, insert, update, delete');
call confine_vips('verification_links', 'false');

create table ip_ranges (
  uuid uuid primary key default gen_random_uuid(),
  company_uuid uuid not null references companies on delete cascade,
  value text not null,
  label text not null default '',
  authorised_at timestamptz,
  authorised_by_uuid uuid references users on delete set null,
  authorisation text,
  created_at timestamptz not null default now(),
  unique (company_uuid, value)
);
call protect_by_company('ip_ranges', 'select, insert, update, delete');
call confine_vips('ip_ranges', 'false');

-- Out-of-scope rules. They override everything else that scope says.
create table asset_filters (
  uuid uuid primary key default gen_random_uuid(),
  company_uuid uuid not null references companies on delete cascade,
  kind text not null check (kind in ('host', 'wildcard', 'cidr')),
  value text not null,
  reason text not null default '',
  created_at timestamptz not null default now(),
  unique (company_uuid, value)
);
call protect_by_company('asset_filters', 'select, insert, update, delete');
call confine_vips('asset_filters', 'false');

create table skipped_scope_steps (
  company_uuid uuid not null references companies on delete cascade,
  step text not null,
  primary key (company_uuid, step)
);
call protect_by_company('skipped_scope_steps', 'select, insert, delete');
call confine_vips('skipped_scope_steps', 'false');

create table industries (
  uuid uuid primary key default gen_random_uuid(),
  name text not null unique
);
alter table industries enable row level security;
create policy everyone on industries for select
  using ((select app_is_staff()) or cardinality((select app_companies())) > 0);
grant select on industries to parapet_app;

create table company_industries (
  company_uuid uuid not null references companies on delete cascade,
  industry_uuid uuid not null references industries on delete cascade,
  primary key (company_uuid, industry_uuid)
);
call protect_by_company('company_industries', 'select, insert, delete');
call confine_vips('company_industries', 'false');

-- The catalogue has no company. What a company adds is its own.
create table technologies (
  uuid uuid primary key default gen_random_uuid(),
  company_uuid uuid references companies on delete cascade,
  name text not null,
  category text not null
);
create unique index on technologies (company_uuid, lower(name));
call protect_by_company('technologies', 'select, insert, delete');
create policy catalogue on technologies for select
  using (company_uuid is null and cardinality((select app_companies())) > 0);
call confine_vips('technologies', 'false');

create table company_technologies (
  company_uuid uuid not null references companies on delete cascade,
  technology_uuid uuid not null references technologies on delete cascade,
  primary key (company_uuid, technology_uuid)
);
call protect_by_company('company_technologies', 'select, insert, delete');
call confine_vips('company_technologies', 'false');

-- Anyone's action may queue a message. Only staff read them, as they hold one-time links.
create table mails (
  uuid uuid primary key,
  recipient text not null,
  subject text not null,
  body text,
  status text not null default 'queued' check (status in ('queued', 'held', 'sent', 'failed')),
  attempts integer not null default 0,
  error text,
  created_at timestamptz not null default clock_timestamp(),
  sent_at timestamptz
);
create index on mails (created_at);
alter table mails enable row level security;
create policy sender on mails for insert with check (cardinality((select app_companies())) > 0);
create policy staff on mails using ((select app_is_staff()));
grant select, insert, update, delete on mails to parapet_app;

${catalogues}`;
