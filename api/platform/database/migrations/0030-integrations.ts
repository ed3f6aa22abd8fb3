export const integrations = /* SQL */ `
-- An organisation's integration belongs to its master company, and has organisation_uuid.
-- grantee_uuid is the organisation that chose where a member's own integration sends.
-- busy_until is a worker's lease, or the wait that the service asked for.
create table integrations (
  uuid uuid primary key default gen_random_uuid(),
  company_uuid uuid not null references companies on delete cascade,
  organisation_uuid uuid references organisations on delete cascade,
  grantee_uuid uuid references organisations on delete cascade,
  kind text not null check (kind in ('webhook', 'slack', 'teams', 'jira')),
  name text not null,
  enabled boolean not null,
  host text not null,
  jira jsonb,
  sealed text not null,
  rules jsonb not null,
  problem text,
  busy_until timestamptz,
  created_at timestamptz not null default clock_timestamp(),
  unique (company_uuid, uuid),
  check ((kind = 'jira') = (jira is not null))
);
call protect_by_company('integrations', 'select, insert, update, delete');
call confine_vips('integrations', 'false');
create policy leaders on integrations as restrictive using (organisation_uuid is null
  or (select app_is_staff()) or organisation_uuid = (select app_organisation()));

-- A delivery holds no text: its events are read again for each attempt.
-- child_company_uuid is the company that it tells of, and source_uuid its event or batch.
create table integration_deliveries (
  uuid uuid primary key default gen_random_uuid(),
  company_uuid uuid not null,
  integration_uuid uuid not null,
  child_company_uuid uuid not null references companies on delete cascade,
  source_uuid uuid not null,
  topic text not null,
  event_uuids uuid[] not null,
  status text not null default 'queued' check (status in ('queued', 'delivered', 'failed', 'dropped')),
  tries integer not null default 0,
  attempts jsonb not null default '[]',
  next_attempt_at timestamptz default now(),
  created_at timestamptz not null default clock_timestamp(),
  unique (company_uuid, integration_uuid, source_uuid),
  foreign key (company_uuid, integration_uuid) references integrations (company_uuid, uuid) on delete cascade,
  check ((status = 'queued') = (next_attempt_at is not null))
);
create index on integration_deliveries (integration_uuid, created_at);
create index on integration_deliveries (integration_uuid, next_attempt_at) where status = 'queued';
create index on integration_deliveries (child_company_uuid);
call protect_by_company('integration_deliveries', 'select, insert, update, delete');
call confine_vips('integration_deliveries', 'false');
create policy granted on integration_deliveries as restrictive using ((select app_is_staff())
  or child_company_uuid = any((select app_companies())::uuid[])
    and integration_uuid in (select uuid from integrations));

-- It belongs to the risk's company, and outlives the integration, which may be an organisation's.
create table risk_tickets (
  uuid uuid primary key default gen_random_uuid(),
  company_uuid uuid not null,
  risk_uuid uuid not null,
  integration_uuid uuid references integrations on delete set null,
  issue_id text not null,
  key text not null,
  url text not null,
  closed_at timestamptz,
  note text,
  created_at timestamptz not null default clock_timestamp(),
  unique (company_uuid, risk_uuid, integration_uuid),
  foreign key (company_uuid, risk_uuid) references risks (company_uuid, uuid) on delete cascade
);
create index on risk_tickets (integration_uuid);
call protect_by_company('risk_tickets', 'select, insert, update, delete');
call confine_vips('risk_tickets', 'false');
call lock_with_risk('risk_tickets', 'risk_uuid');
`;
