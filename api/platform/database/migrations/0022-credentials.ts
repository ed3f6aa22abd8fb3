export const credentials = /* SQL */ `
-- API tokens and OAuth clients. One that is bound to an organisation belongs to its master company.
create table api_credentials (
  uuid uuid primary key default gen_random_uuid(),
  company_uuid uuid not null references companies on delete cascade,
  organisation_uuid uuid references organisations on delete cascade,
  creator_uuid uuid not null references users on delete cascade,
  kind text not null check (kind in ('token', 'oauth_client')),
  name text not null,
  hint text not null,
  scopes text[] not null,
  expires_at timestamptz not null,
  last_used_at timestamptz,
  created_at timestamptz not null default clock_timestamp()
);
create index on api_credentials (company_uuid);
create index on api_credentials (creator_uuid);
call protect_by_company('api_credentials', 'select, insert, update (name, last_used_at), delete');
call confine_vips('api_credentials', 'false');

-- The application role adds a hash, and can never read one. Only an access token has scopes and an
-- expiry of its own.
create table api_secrets (
  hash text primary key,
  credential_uuid uuid not null references api_credentials on delete cascade,
  is_bearer boolean not null,
  scopes text[],
  expires_at timestamptz
);
create index on api_secrets (credential_uuid);
alter table api_secrets enable row level security;
create policy creator on api_secrets for insert with check (exists (
  select from api_credentials where uuid = credential_uuid
    and (creator_uuid = (select app_user()) or (select app_passes_guards()))));
grant insert on api_secrets to parapet_app;

-- Entries outlive the credential that they name.
create table api_request_logs (
  uuid uuid primary key default gen_random_uuid(),
  company_uuid uuid not null references companies on delete cascade,
  credential_uuid uuid not null,
  credential_name text not null,
  method text not null,
  path text not null,
  graphql_operation text,
  status smallint not null,
  error_code text,
  duration_ms integer not null,
  ip_address text not null,
  request_id text not null,
  created_at timestamptz not null
);
create index on api_request_logs (company_uuid, created_at, uuid);
create index on api_request_logs (created_at, uuid);
call protect_by_company('api_request_logs', 'select');
call confine_vips('api_request_logs', 'false');
-- The owner writes the log. This is for the demo, which the product itself seeds.
grant insert on api_request_logs to parapet_app;
create policy product on api_request_logs as restrictive for insert with check ((select app_passes_guards()));

alter table audit_log add credential_uuid uuid;
`;
