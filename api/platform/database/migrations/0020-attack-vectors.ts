export const attackVectors = /* SQL */ `
-- A risk that was stored earlier gets its weakness when it is next seen.
alter table risks add weakness text;
create index risks_in_vectors on risks (company_uuid) where weakness is not null or exploited;

-- The steps name risks by uuid alone, so that a guard has nothing to hide here.
create table attack_vectors (
  uuid uuid primary key default gen_random_uuid(),
  company_uuid uuid not null references companies on delete cascade,
  rule text,
  anchor_uuid uuid,
  person_uuid uuid,
  name text not null,
  description text not null,
  subject text not null,
  severity smallint not null check (severity between 1 and 5),
  fix text not null,
  fix_step integer not null,
  steps jsonb not null,
  risk_uuids uuid[] not null,
  broken_step integer,
  opened_at timestamptz not null,
  closed_at timestamptz,
  created_at timestamptz not null default now(),
  unique (company_uuid, rule, anchor_uuid),
  foreign key (company_uuid, person_uuid) references people (company_uuid, uuid) on delete cascade
);
create index on attack_vectors (person_uuid) where person_uuid is not null;
call protect_by_company('attack_vectors', 'select, insert, update, delete');
call confine_vips('attack_vectors', 'false');
`;
