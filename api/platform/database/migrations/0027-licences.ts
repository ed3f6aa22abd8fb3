export const licences = /* SQL */ `
-- extra_blocks are beyond what the tier includes. handed_blocks is what a master company has given its members.
alter table companies
  add extra_blocks integer not null default 0 check (extra_blocks >= 0),
  add handed_blocks integer not null default 0,
  add last_reminder text,
  add has_had_admin boolean not null default false,
  add access_requested_at timestamptz,
  add access_requester_uuid uuid references users on delete set null,
  add purge_at timestamptz,
  add is_purging boolean not null default false;

-- An organisation keeps the members that it has, and a block's worth for itself.
update companies set handed_blocks = handed.blocks,
  extra_blocks = greatest(0, handed.blocks + 1 - case licence_tier when 'partner' then 20 else 10 end)
from (
  select master_company_uuid, count(*) as blocks from organisations
  join companies on organisation_uuid = organisations.uuid
  where licence_tier = 'pro' and archived_at is null group by 1
) as handed where master_company_uuid = companies.uuid;
update companies set purge_at = now() + interval '90 days' where archived_at is not null;
update companies set has_had_admin = true
where uuid in (select company_uuid from users where 'accountAdmin' = any(roles) and not is_invited);

create function note_admin() returns trigger
language plpgsql security definer set search_path = public, pg_temp as $$
begin
  update companies set has_had_admin = true where uuid = new.company_uuid and not has_had_admin;
  return null;
end $$;
create trigger note_admin after insert or update of roles, is_invited on users
  for each row when ('accountAdmin' = any(new.roles) and not new.is_invited) execute function note_admin();

-- The same rules, for a partner with hundreds of members: '= any' would walk that list for each of them.
alter policy tenant on companies using ((select app_is_staff())
  or organisation_uuid = (select app_organisation())
  or uuid = any((select app_companies())::uuid[]));
alter policy tenant on threat_scores using ((select app_is_staff())
  or company_uuid in (select unnest(app_companies())));

-- Add-ons are part of the licence, which an organisation knows without a grant.
create policy licence on license_addons for select
  using (exists (select from companies where companies.uuid = company_uuid));

-- What staff have set in place of a tier's built-in limits.
create table tier_limits (tier text primary key, limits jsonb not null);

create or replace function app_companies_without(limit_key text) returns uuid[] language plpgsql stable as $$
begin
  return array(select uuid from companies where uuid = any(app_free_companies())
    and coalesce(licence_limits -> limit_key, (select limits -> limit_key from tier_limits where tier = 'free'), '0') = '0');
end $$;

-- One row: who runs this installation.
create table provider (
  is_only boolean primary key default true check (is_only),
  name text,
  sales_email text,
  postal_address text not null default ''
);
insert into provider default values;

do $$ declare target text; begin
  foreach target in array array['tier_limits', 'provider'] loop
    execute format('alter table %s enable row level security', target);
    execute format('create policy everyone on %s for select using (true)', target);
    execute format('create policy staff on %s using ((select app_is_staff()))', target);
    execute format('grant select, insert, update on %s to parapet_app', target);
  end loop;
end $$;

-- It is addressed to the organisation or, without one, to the provider.
create table upgrade_requests (
  uuid uuid primary key default gen_random_uuid(),
  company_uuid uuid not null references companies on delete cascade,
  organisation_uuid uuid references organisations on delete cascade,
  requester_name text not null,
  requester_email text not null,
  title text not null,
  message text not null,
  created_at timestamptz not null default clock_timestamp(),
  closed_at timestamptz
);
create index on upgrade_requests (company_uuid, created_at);
call protect_by_company('upgrade_requests', 'select, insert, update');
create policy addressee on upgrade_requests using (organisation_uuid = (select app_organisation()));
call confine_vips('upgrade_requests', 'false');

alter table organisations
  add postal_address text not null default '',
  add primary_brand_colour text,
  add secondary_brand_colour text,
  add images jsonb not null default '{}',
  add forwards_email_notifications boolean not null default false,
  add notifications_email_address text;
create policy leader on organisations for update using (uuid = (select app_organisation()));

-- The organisation names its images by uuid. They belong to its master company.
create table organisation_images (
  uuid uuid primary key default gen_random_uuid(),
  company_uuid uuid not null references companies on delete cascade,
  mime_type text not null,
  image bytea not null
);
create index on organisation_images (company_uuid);
call protect_by_company('organisation_images', 'select, insert, delete');
call confine_vips('organisation_images', 'false');

-- about_uuid is the company, lead or quote whose purge takes the mail with it.
alter table mails add about_uuid uuid, add logo_uuid uuid;
`;
