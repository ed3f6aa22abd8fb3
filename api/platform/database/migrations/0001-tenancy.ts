export const tenancy = /* SQL */ `
create extension if not exists pg_trgm;

-- Roles belong to the cluster, so another database may have made this one, even just now.
do $$ begin
  if not exists (select from pg_roles where rolname = 'parapet_app') then
    create role parapet_app nologin;
  end if;
exception when duplicate_object or unique_violation then null;
end $$;
do $$ begin
  set local role parapet_app;
  reset role;
exception when insufficient_privilege then
  grant parapet_app to current_user;
end $$;

grant usage on schema public, pgboss to parapet_app;
grant select on pgboss.queue to parapet_app;
grant insert, select (id) on pgboss.job to parapet_app;

-- The caller, from transaction-local settings. A cleared setting is '', which grants nothing.
-- In PL/pgSQL, because inlining SQL functions into every policy doubles the time to plan a query.
create function app_setting(name text) returns text language sql stable
  return nullif(current_setting('app.' || name, true), '');
create function app_user() returns uuid language plpgsql stable
  as $$ begin return app_setting('user')::uuid; end $$;
create function app_is_staff() returns boolean language plpgsql stable
  as $$ begin return coalesce(app_setting('staff') = 'on', false); end $$;
create function app_companies() returns uuid[] language plpgsql stable
  as $$ begin return coalesce(app_setting('companies')::uuid[], '{}'); end $$;
create function app_organisation() returns uuid language plpgsql stable
  as $$ begin return app_setting('organisation')::uuid; end $$;
create function app_is_confined() returns boolean language plpgsql stable
  as $$ begin return coalesce(app_setting('confined') = 'on', false); end $$;
create function app_person() returns uuid language plpgsql stable
  as $$ begin return app_setting('person')::uuid; end $$;

-- Opens a table to the application role, for rows of the companies whose data it may see.
-- The subqueries are evaluated once a statement instead of once a row.
create procedure protect_by_company(target regclass, privileges text) language plpgsql as $$
begin
  execute format('alter table %s enable row level security', target);
  execute format('create policy tenant on %s using ((select app_is_staff())
    or company_uuid = any((select app_companies())::uuid[]))', target);
  execute format('grant %s on %s to parapet_app', privileges, target);
end $$;

-- Hides a table's rows from a VIP, except those that meet the condition.
create procedure confine_vips(target regclass, condition text) language plpgsql as $$
begin
  execute format('create policy vip on %s as restrictive
    using (not (select app_is_confined()) or (%s))', target, condition);
end $$;

create table roles (
  uuid uuid primary key default gen_random_uuid(),
  name text not null unique,
  reach text not null check (reach in ('all', 'organisation', 'company', 'self', 'none')),
  permissions jsonb not null
);
grant select on roles to parapet_app;

create table organisations (
  uuid uuid primary key default gen_random_uuid(),
  name text not null,
  master_company_uuid uuid not null unique,
  sales_email text,
  created_at timestamptz not null default now()
);

create table companies (
  uuid uuid primary key default gen_random_uuid(),
  name text not null,
  organisation_uuid uuid references organisations,
  account_manager_uuid uuid,
  licence_tier text not null
    check (licence_tier in ('free', 'trial', 'pro', 'partner', 'enterprise')),
  licence_limits jsonb not null default '{}',
  licence_expires_at timestamptz,
  is_operator boolean not null default false,
  is_demo boolean not null default false,
  is_active boolean not null default true,
  terms_accepted boolean not null default false,
  terms_disabled boolean not null default true,
  due_days jsonb not null,
  last_risk_number integer not null default 0,
  archived_at timestamptz,
  created_at timestamptz not null default now(),
  updated_at timestamptz not null default now()
);
create index on companies (organisation_uuid);
alter table organisations add foreign key (master_company_uuid) references companies
  deferrable initially deferred;

-- An organisation's users know all its companies by name; their data needs a grant.
alter table companies enable row level security;
create policy tenant on companies using ((select app_is_staff())
  or uuid = any((select app_companies())::uuid[])
  or organisation_uuid = (select app_organisation()));
grant select, insert, update on companies to parapet_app;

alter table organisations enable row level security;
create policy members on organisations for select
  using (exists (select from companies where organisation_uuid = organisations.uuid));
create policy staff on organisations using ((select app_is_staff()));
grant select, insert, update on organisations to parapet_app;

create table data_access_grants (
  company_uuid uuid not null references companies on delete cascade,
  organisation_uuid uuid not null references organisations on delete cascade,
  created_at timestamptz not null default now(),
  primary key (company_uuid, organisation_uuid)
);
create index on data_access_grants (organisation_uuid);
call protect_by_company('data_access_grants', 'select, insert, delete');

create table people (
  uuid uuid primary key default gen_random_uuid(),
  company_uuid uuid not null references companies on delete cascade,
  name text not null,
  created_at timestamptz not null default now(),
  unique (company_uuid, uuid)
);
call protect_by_company('people', 'select, insert');
call confine_vips('people', 'uuid = (select app_person())');

create table users (
  uuid uuid primary key default gen_random_uuid(),
  company_uuid uuid references companies on delete cascade,
  person_uuid uuid,
  email text not null unique check (email = lower(email)),
  first_name text not null,
  last_name text not null,
  mobile text,
  telephone text,
  is_customer boolean not null,
  roles text[] not null,
  password_change_required boolean not null default false,
  mfa_required boolean not null default false,
  mfa_enabled boolean not null default false,
  created_at timestamptz not null default now(),
  foreign key (company_uuid, person_uuid) references people (company_uuid, uuid),
  check (company_uuid is not null or not is_customer)
);
create index on users (company_uuid);
alter table companies add foreign key (account_manager_uuid) references users on delete set null;

-- Outsiders (staff, a partner's users) who worked on a company: its users may see their names.
create table collaborators (
  company_uuid uuid not null references companies on delete cascade,
  user_uuid uuid not null references users on delete cascade,
  primary key (user_uuid, company_uuid)
);
call protect_by_company('collaborators', 'select, insert');

call protect_by_company('users', 'select, insert, update');
create policy known on users for select
  using (exists (select from collaborators where user_uuid = users.uuid));
create policy self on users using (uuid = (select app_user()));

-- Secrets: the application role cannot read any of these.
create table passwords (
  user_uuid uuid primary key references users on delete cascade,
  hash text not null,
  updated_at timestamptz not null default now()
);
alter table passwords enable row level security;
create policy staff on passwords for insert with check ((select app_is_staff()));
grant insert on passwords to parapet_app;
create table sessions (
  token_hash text primary key,
  user_uuid uuid not null references users on delete cascade,
  created_at timestamptz not null default now(),
  expires_at timestamptz not null
);
create index on sessions (user_uuid);
create table login_attempts (
  email text primary key,
  attempts integer not null,
  expires_at timestamptz not null
);
create table setup_tokens (token_hash text primary key);

-- Append-only for the application. Entries outlive the users and objects that they name.
create table audit_log (
  uuid uuid primary key default gen_random_uuid(),
  company_uuid uuid references companies on delete cascade,
  user_uuid uuid,
  action text not null,
  subject_uuids uuid[] not null,
  changes jsonb not null,
  request_id text,
  ip_address text,
  created_at timestamptz not null default clock_timestamp()
);
create index on audit_log (company_uuid, created_at);
call protect_by_company('audit_log', 'select, insert');
create policy own_actions on audit_log for insert
  with check (company_uuid is null and user_uuid = (select app_user()));
create policy vip on audit_log as restrictive for select using (not (select app_is_confined()));
`;
