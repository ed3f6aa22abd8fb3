export const identity = /* SQL */ `
alter table users
  add is_invited boolean not null default false,
  add is_demo boolean not null default false,
  add password_updated_at timestamptz,
  add last_login_at timestamptz,
  add signature text,
  add gravatar boolean not null default false,
  add avatar_updated_at timestamptz;
update users set password_updated_at = (select updated_at from passwords where user_uuid = users.uuid),
  is_demo = coalesce((select is_demo from companies where uuid = company_uuid), email = 'admin@provider.example');
grant delete on users to parapet_app;

-- A login, or a new avatar, changes nobody's access.
drop trigger access on users;
create trigger access after delete or update of company_uuid, person_uuid, is_customer, roles,
  password_change_required, mfa_required, mfa_enabled on users execute function note_access();

alter table companies add mfa_required boolean not null default false;

alter table roles enable row level security;
create policy everyone on roles for select using (true);
create policy staff on roles using ((select app_is_staff()));
grant insert, update, delete on roles to parapet_app;

create table avatars (
  user_uuid uuid primary key references users on delete cascade,
  image bytea not null
);
alter table avatars enable row level security;
create policy known on avatars for select using (exists (select from users where uuid = user_uuid));
create policy own on avatars using (user_uuid = (select app_user()));
grant select, insert, update, delete on avatars to parapet_app;

-- Secrets: the application role can read none of these.
alter table sessions
  add uuid uuid not null unique default gen_random_uuid(),
  add method text not null default 'password',
  add awaits_challenge boolean not null default false,
  add impersonated_uuid uuid references users on delete cascade,
  add confirmed_at timestamptz,
  add last_seen_at timestamptz not null default now(),
  add ip_address text,
  add user_agent text;
create table second_factors (
  user_uuid uuid primary key references users on delete cascade,
  sealed_secret text not null,
  last_step integer not null default 0,
  recovery_hashes text[] not null default '{}'
);
create table account_links (
  purpose text not null check (purpose in ('reset', 'invitation', 'registration')),
  email text not null,
  token_hash text not null unique,
  user_uuid uuid references users on delete cascade,
  created_at timestamptz not null default now(),
  expires_at timestamptz not null,
  primary key (purpose, email)
);
create table identities (
  uuid uuid primary key default gen_random_uuid(),
  user_uuid uuid not null references users on delete cascade,
  provider text not null,
  issuer text not null,
  subject text not null,
  email text,
  created_at timestamptz not null default now(),
  unique (issuer, subject),
  unique (user_uuid, provider)
);
create table spent_captchas (nonce text primary key, expires_at timestamptz not null);

create table sign_in_providers (
  provider text primary key,
  enabled boolean not null,
  label text not null,
  issuer text not null,
  client_id text not null,
  sealed_secret text not null
);
alter table sign_in_providers enable row level security;
create policy staff on sign_in_providers using ((select app_is_staff()));
grant select, insert, update on sign_in_providers to parapet_app;

create table registration_requests (
  uuid uuid primary key default gen_random_uuid(),
  email text not null unique,
  status text not null default 'pending' check (status in ('pending', 'approved', 'rejected', 'registered')),
  created_at timestamptz not null default now(),
  decided_at timestamptz
);
alter table registration_requests enable row level security;
create policy staff on registration_requests using ((select app_is_staff()));
grant select, insert, update, delete on registration_requests to parapet_app;

-- One row a version. A published text never changes, because people have agreed to it.
create table terms (
  uuid uuid primary key default gen_random_uuid(),
  slug text not null,
  version integer not null,
  name text not null,
  category text not null check (category in ('terms', 'policies')),
  content text not null,
  is_default boolean not null,
  is_current boolean not null default true,
  created_at timestamptz not null default now(),
  unique (slug, version)
);
create unique index on terms (slug) where is_current;
alter table terms enable row level security;
create policy everyone on terms for select using (true);
create policy staff on terms using ((select app_is_staff()));
grant select, insert, update (is_current) on terms to parapet_app;

create table term_acceptances (
  company_uuid uuid not null references companies on delete cascade,
  term_uuid uuid not null references terms,
  user_uuid uuid not null,
  user_name text not null,
  created_at timestamptz not null default now(),
  primary key (company_uuid, term_uuid)
);
call protect_by_company('term_acceptances', 'select, insert');

-- From here on, accepted means that nothing is left to accept, and disabled that staff said so.
update companies set terms_accepted = true, terms_disabled = false;
alter table companies alter terms_disabled set default false;

alter table mails add html text, add opens_account boolean not null default false;

-- An entry outlives its user, so it keeps their name.
alter table audit_log
  add user_name text,
  add user_company_uuid uuid,
  add impersonator_uuid uuid,
  add impersonator_name text;
update audit_log set user_name = first_name || ' ' || last_name, user_company_uuid = users.company_uuid,
  changes = case when starts_with(action, 'login.')
    then jsonb_build_object('email', email, 'method', 'password') else changes end
from users where users.uuid = user_uuid;
create index on audit_log (created_at, uuid);
create index on audit_log (action, created_at);
`;
