export const people = /* SQL */ `
-- The score and the tallies follow the person's risks, so that a list can sort by them.
alter table people
  add department text,
  add score integer,
  add tallies jsonb not null default '[]',
  add latest_risk_at timestamptz,
  add ai_summary text,
  add private_address_count integer not null default 0,
  add updated_at timestamptz not null default now();
create index people_by_name on people (company_uuid, lower(name), uuid);
create index people_by_score on people (company_uuid, coalesce(score, -1), uuid);
grant update, delete on people to parapet_app;
create index risks_by_address on risks (company_uuid, subject) where subject_type is null;
create unique index on users (person_uuid) where person_uuid is not null;

alter table companies
  add auto_scope_people boolean not null default true,
  add strict_email_scope boolean not null default false;

-- Erasing a person takes the events that name them.
grant delete on events to parapet_app;

create table vip_profiles (
  uuid uuid primary key default gen_random_uuid(),
  company_uuid uuid not null,
  person_uuid uuid not null unique,
  holder_uuid uuid references users on delete set null,
  created_at timestamptz not null default now(),
  unique (company_uuid, uuid),
  foreign key (company_uuid, person_uuid) references people (company_uuid, uuid) on delete cascade
);
call protect_by_company('vip_profiles', 'select, insert, update, delete');
call confine_vips('vip_profiles', 'person_uuid = (select app_person())');

create function app_vip_profile() returns uuid language plpgsql stable
  as $$ begin return (select uuid from vip_profiles where person_uuid = app_person()); end $$;

-- The user, unless somebody is acting in their place.
create function app_author() returns uuid language plpgsql stable
  as $$ begin return case when app_setting('impersonator') is null then app_user() end; end $$;

-- Shows a table's rows only to whoever entered them, and where the condition holds.
create procedure keep_private(target regclass, unless text) language plpgsql as $$
begin
  execute format('alter table %s add author_uuid uuid default app_user()
    references users on delete set null', target);
  execute format('create policy private on %s as restrictive for select
    using ((%s) or (select app_passes_guards()) or author_uuid = (select app_author()))',
    target, unless);
end $$;

create table emails (
  uuid uuid primary key default gen_random_uuid(),
  company_uuid uuid not null,
  person_uuid uuid not null,
  address text not null check (address = lower(address)),
  is_private boolean not null default false,
  created_at timestamptz not null default now(),
  unique (company_uuid, address),
  foreign key (company_uuid, person_uuid) references people (company_uuid, uuid) on delete cascade
);
create index on emails (person_uuid);
call protect_by_company('emails', 'select, insert, update, delete');
call confine_vips('emails', 'person_uuid = (select app_person())');
call keep_private('emails', 'not is_private or person_uuid = (select app_person())');

-- Addresses that nothing may be kept about: an erased person's, and those that were a VIP's own.
create table closed_addresses (
  company_uuid uuid not null references companies on delete cascade,
  digest text not null,
  was_private boolean not null,
  holder_uuid uuid references users on delete set null,
  primary key (company_uuid, digest)
);
call protect_by_company('closed_addresses', 'select, insert, delete');
call confine_vips('closed_addresses', 'false');

-- Notes and social media accounts. A profile's terms are in search_terms.
create table vip_settings (
  uuid uuid primary key default gen_random_uuid(),
  company_uuid uuid not null,
  vip_profile_uuid uuid not null,
  type text not null check (type in ('notes', 'social_media')),
  value text not null,
  created_at timestamptz not null default clock_timestamp(),
  foreign key (company_uuid, vip_profile_uuid) references vip_profiles (company_uuid, uuid) on delete cascade
);
create index on vip_settings (vip_profile_uuid);
call protect_by_company('vip_settings', 'select, insert, delete');
call confine_vips('vip_settings', 'vip_profile_uuid = (select app_vip_profile())');
call keep_private('vip_settings', 'vip_profile_uuid = (select app_vip_profile())');

create table vip_messages (
  uuid uuid primary key default gen_random_uuid(),
  company_uuid uuid not null,
  vip_profile_uuid uuid not null,
  body text not null,
  is_notice boolean not null,
  created_at timestamptz not null default clock_timestamp(),
  foreign key (company_uuid, vip_profile_uuid) references vip_profiles (company_uuid, uuid) on delete cascade
);
create index on vip_messages (vip_profile_uuid, created_at, uuid);
call protect_by_company('vip_messages', 'select, insert');
call confine_vips('vip_messages', 'vip_profile_uuid = (select app_vip_profile())');
call keep_private('vip_messages',
  'vip_profile_uuid = (select app_vip_profile()) or (select app_is_staff())');

alter policy vip on media using (not (select app_is_confined())
  or resource_uuid = (select app_vip_profile()));
`;
