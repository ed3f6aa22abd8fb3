export const leaks = /* SQL */ `
-- Passwords and hashes are sealed with the risk's uuid as their context. A breach is named, not
-- referred to: the public catalogue may lack it, and one tenant's names are not another's business.
create table leaked_credentials (
  risk_uuid uuid primary key,
  company_uuid uuid not null,
  email text not null,
  breach_key text not null,
  breach_name text not null,
  breached_at timestamptz,
  providers text[] not null,
  lists jsonb not null,
  passwords text[] not null,
  hashes text[] not null,
  has_password boolean not null check (has_password = (cardinality(passwords) > 0)),
  azure boolean not null,
  foreign key (company_uuid, risk_uuid) references risks (company_uuid, uuid) on delete cascade
);
create index on leaked_credentials (company_uuid);
call protect_by_company('leaked_credentials', 'select, insert, update');
call confine_vips('leaked_credentials', 'exists (select from risks where uuid = risk_uuid)');
call guard_with_risk('leaked_credentials', 'risk_uuid');

-- The sample is stored masked. term_uuid is no foreign key, as a result outlives its term.
create table dark_web_results (
  risk_uuid uuid primary key,
  company_uuid uuid not null,
  term_uuid uuid,
  term_label text not null,
  provider text not null,
  url text,
  sample text not null,
  dated_at timestamptz,
  other jsonb,
  stealer_log jsonb,
  logins jsonb not null,
  file_tree text[] not null,
  done_steps text[] not null default '{}',
  ai_verdict jsonb,
  ai_attempts smallint not null default 0,
  analyst_verdict jsonb,
  foreign key (company_uuid, risk_uuid) references risks (company_uuid, uuid) on delete cascade
);
create index on dark_web_results (company_uuid);
call protect_by_company('dark_web_results', 'select, insert, update');
call confine_vips('dark_web_results', 'exists (select from risks where uuid = risk_uuid)');
call guard_with_risk('dark_web_results', 'risk_uuid');

-- What each provider was last asked. It holds digests, as a VIP's addresses and terms are private.
create table leak_searches (
  company_uuid uuid not null references companies on delete cascade,
  source_key text not null,
  target_digest text not null,
  searched_at timestamptz not null,
  outcome text not null check (outcome in ('complete', 'partial', 'failed', 'skipped')),
  note text,
  read_digests text[] not null default '{}',
  primary key (company_uuid, source_key, target_digest)
);
call protect_by_company('leak_searches', 'select, insert, update, delete');
call confine_vips('leak_searches', 'false');
`;
