export const searchTerms = /* SQL */ `
create table search_terms (
  uuid uuid primary key default gen_random_uuid(),
  company_uuid uuid not null references companies on delete cascade,
  vip_profile_uuid uuid,
  label text not null,
  channel text not null check (channel in ('both', 'dark_web', 'surface_web')),
  created_at timestamptz not null default now(),
  unique (company_uuid, uuid),
  foreign key (company_uuid, vip_profile_uuid) references vip_profiles (company_uuid, uuid) on delete cascade
);
create unique index search_terms_label
  on search_terms (company_uuid, coalesce(vip_profile_uuid::text, ''), channel, lower(label));
call protect_by_company('search_terms', 'select, insert, update, delete');
call confine_vips('search_terms', 'exists (select from vip_profiles where uuid = vip_profile_uuid)');
call keep_private('search_terms',
  'vip_profile_uuid is null or vip_profile_uuid = (select app_vip_profile())');
`;
