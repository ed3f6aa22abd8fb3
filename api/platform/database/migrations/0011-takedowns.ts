export const takedowns = /* SQL */ `
-- What a company has bought beside its licence. No row means none.
create table license_addons (
  uuid uuid primary key default gen_random_uuid(),
  company_uuid uuid not null references companies on delete cascade,
  label text not null,
  quantity integer not null check (quantity >= 0),
  updated_at timestamptz not null default now(),
  unique (company_uuid, label)
);
call protect_by_company('license_addons', 'select, insert, update');
call confine_vips('license_addons', 'false');
create policy staff_adds on license_addons as restrictive for insert
  with check ((select app_is_staff()));
create policy staff_changes on license_addons as restrictive for update
  using ((select app_is_staff()));

-- Each row has spent one credit.
create table takedowns (
  uuid uuid primary key default gen_random_uuid(),
  company_uuid uuid not null references companies on delete cascade,
  url text not null,
  host text not null,
  url_key text not null,
  risk_uuid uuid,
  risk_type_uuid uuid references risk_types on delete set null,
  requester_uuid uuid references users on delete set null,
  additional_information jsonb not null,
  status text not null default 'open' check (status in ('open', 'started', 'finished')),
  outcome text check (outcome in ('taken_down', 'not_removed', 'withdrawn')),
  outcome_note text,
  started_at timestamptz,
  finished_at timestamptz,
  whois text,
  contacts jsonb not null default '[]',
  evidence_run integer not null default 0,
  evidence_requested_at timestamptz,
  evidence_gathering_status text,
  is_live boolean,
  was_live boolean,
  website_status text,
  website_note text,
  checked_at timestamptz,
  check_requested_at timestamptz,
  came_back_at timestamptz,
  created_at timestamptz not null default clock_timestamp(),
  updated_at timestamptz not null default clock_timestamp(),
  unique (company_uuid, uuid),
  foreign key (company_uuid, risk_uuid) references risks (company_uuid, uuid)
    on delete set null (risk_uuid),
  check ((status = 'finished') = (outcome is not null))
);
create unique index on takedowns (company_uuid, url_key) where status <> 'finished';
create index on takedowns (company_uuid, risk_uuid);
call protect_by_company('takedowns', 'select, insert, update, delete');
call confine_vips('takedowns', 'false');

-- Never changed: gathering again adds a run.
create table takedown_evidence (
  uuid uuid primary key default gen_random_uuid(),
  company_uuid uuid not null,
  takedown_uuid uuid not null,
  run integer not null,
  part text not null,
  outcome text not null check (outcome in ('gathered', 'failed', 'skipped')),
  note text,
  facts jsonb not null,
  media_uuid uuid,
  gathered_at timestamptz not null,
  unique (company_uuid, takedown_uuid, run, part),
  foreign key (company_uuid, takedown_uuid) references takedowns (company_uuid, uuid)
    on delete cascade,
  foreign key (company_uuid, media_uuid) references media (company_uuid, uuid)
    deferrable initially deferred
);
call protect_by_company('takedown_evidence', 'select, insert');
call confine_vips('takedown_evidence', 'false');

create table takedown_notices (
  uuid uuid primary key default gen_random_uuid(),
  company_uuid uuid not null,
  takedown_uuid uuid not null,
  party text not null check (party in ('registrar', 'host')),
  recipient text not null,
  subject text not null,
  body text not null,
  sender_uuid uuid references users on delete set null,
  mail_uuid uuid unique references mails on delete set null,
  status text not null,
  error text,
  sent_at timestamptz,
  created_at timestamptz not null default clock_timestamp(),
  foreign key (company_uuid, takedown_uuid) references takedowns (company_uuid, uuid)
    on delete cascade
);
create index on takedown_notices (company_uuid, takedown_uuid);
call protect_by_company('takedown_notices', 'select, insert, update');
call confine_vips('takedown_notices', 'false');

alter table mails add column reply_to text;

-- The outbox is for staff and is purged, so a notice keeps its own copy of how delivery went.
create function copy_delivery() returns trigger language plpgsql as $$
begin
  update takedown_notices set status = new.status, error = new.error, sent_at = new.sent_at
    where mail_uuid = new.uuid;
  return null;
end $$;
create trigger notices after update on mails for each row execute function copy_delivery();
`;
