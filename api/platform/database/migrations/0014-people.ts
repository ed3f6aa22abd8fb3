export const people = /* SQL */ `
grant update, delete on people to parapet_app;

create table emails (
  uuid uuid primary key default gen_random_uuid(),
  company_uuid uuid not null,
  person_uuid uuid not null,
  address text not null check (address = lower(address)),
  created_at timestamptz not null default now(),
  unique (company_uuid, address),
  foreign key (company_uuid, person_uuid) references people (company_uuid, uuid) on delete cascade
);
create index on emails (person_uuid);
call protect_by_company('emails', 'select, insert, update, delete');
call confine_vips('emails', 'person_uuid = (select app_person())');

create table vip_profiles (
  uuid uuid primary key default gen_random_uuid(),
  company_uuid uuid not null,
  person_uuid uuid not null unique,
  created_at timestamptz not null default now(),
  unique (company_uuid, uuid),
  foreign key (company_uuid, person_uuid) references people (company_uuid, uuid) on delete cascade
);
call protect_by_company('vip_profiles', 'select, insert, update, delete');
call confine_vips('vip_profiles', 'person_uuid = (select app_person())');

alter table companies add auto_scope_people boolean not null default true;
`;
