export const suppliers = /* SQL */ `
-- One row a domain, for all who follow it. The demo has rows of its own, which are never assessed.
create table supplier_assessments (
  uuid uuid primary key default gen_random_uuid(),
  domain text not null,
  is_demo boolean not null,
  name text,
  sector text,
  employee_count integer,
  location text,
  logo text,
  registrar text,
  registered_at timestamptz,
  reputation jsonb,
  claims jsonb not null default '[]',
  installations jsonb not null default '[]',
  hosts text[] not null default '{}',
  gaps jsonb not null default '[]',
  score integer,
  formula_version integer,
  terms jsonb not null default '[]',
  counts jsonb,
  latest_breach_at timestamptz,
  latest_breach_link text,
  latest_risk_at timestamptz,
  requested_at timestamptz,
  attempted_at timestamptz,
  assessed_at timestamptz,
  matched_at timestamptz,
  error text,
  created_at timestamptz not null default now(),
  unique (domain, is_demo)
);

create table suppliers (
  uuid uuid primary key default gen_random_uuid(),
  company_uuid uuid not null references companies on delete cascade,
  assessment_uuid uuid not null references supplier_assessments,
  name text not null,
  business_impact text check (business_impact in ('minimal', 'moderate', 'high')),
  notes text not null default '',
  owner_uuid uuid references users on delete set null,
  review_on date,
  created_at timestamptz not null default now(),
  updated_at timestamptz not null default now(),
  unique (company_uuid, assessment_uuid),
  unique (company_uuid, uuid)
);
create index on suppliers (assessment_uuid);
call protect_by_company('suppliers', 'select, insert, update, delete');
call confine_vips('suppliers', 'false');

-- Opens a table of what is known of suppliers: those who follow one read it, and staff and jobs write.
create procedure share_with_followers(target regclass, assessment_column text) language plpgsql as $$
begin
  execute format('alter table %s enable row level security', target);
  execute format('create policy followers on %s for select
    using (%I in (select followed.assessment_uuid from suppliers as followed))', target, assessment_column);
  execute format('create policy staff on %s using ((select app_is_staff()))', target);
  execute format('grant select, insert, update, delete on %s to parapet_app', target);
end $$;
call share_with_followers('supplier_assessments', 'uuid');

create table supplier_findings (
  uuid uuid primary key default gen_random_uuid(),
  assessment_uuid uuid not null references supplier_assessments on delete cascade,
  origin text not null check (origin in ('check', 'software', 'breach', 'leak_post')),
  rule text not null,
  subject text not null,
  name text not null,
  severity smallint not null check (severity between 1 and 5),
  exploited boolean not null,
  check_name text not null,
  product text,
  cves text[] not null,
  description text not null,
  solution text not null,
  evidence text not null,
  link text,
  review text not null check (review in ('pending', 'approved', 'rejected')),
  reviewed_at timestamptz,
  found_at timestamptz not null,
  resolved_at timestamptz,
  unique (assessment_uuid, rule, subject)
);
call share_with_followers('supplier_findings', 'assessment_uuid');

create table supplier_snapshots (
  assessment_uuid uuid not null references supplier_assessments on delete cascade,
  day date not null,
  score integer not null,
  formula_version integer not null,
  primary key (assessment_uuid, day)
);
call share_with_followers('supplier_snapshots', 'assessment_uuid');

-- With no company it is one that staff have verified, which every follower sees.
create table supplier_accreditations (
  uuid uuid primary key default gen_random_uuid(),
  company_uuid uuid,
  assessment_uuid uuid not null references supplier_assessments on delete cascade,
  accreditation text not null,
  url text not null,
  expires_on date not null,
  foreign key (company_uuid, assessment_uuid) references suppliers (company_uuid, assessment_uuid) on delete cascade
);
create unique index supplier_accreditations_one
  on supplier_accreditations (assessment_uuid, accreditation, coalesce(company_uuid::text, ''));
call protect_by_company('supplier_accreditations', 'select, insert, update, delete');
create policy verified on supplier_accreditations for select
  using (company_uuid is null and assessment_uuid in (select followed.assessment_uuid from suppliers as followed));
call confine_vips('supplier_accreditations', 'false');

create table supplier_products (
  uuid uuid primary key default gen_random_uuid(),
  company_uuid uuid not null,
  supplier_uuid uuid not null,
  name text not null,
  cpe text not null,
  version text,
  is_known boolean not null,
  cves text[] not null,
  kev_cves text[] not null,
  severity smallint,
  created_at timestamptz not null default now(),
  unique (supplier_uuid, cpe),
  foreign key (company_uuid, supplier_uuid) references suppliers (company_uuid, uuid) on delete cascade
);
call protect_by_company('supplier_products', 'select, insert, update, delete');
call confine_vips('supplier_products', 'false');

create table supplier_disputes (
  uuid uuid primary key default gen_random_uuid(),
  company_uuid uuid not null,
  supplier_uuid uuid not null,
  finding_uuid uuid not null references supplier_findings on delete cascade,
  reason text not null,
  status text not null default 'open' check (status in ('open', 'upheld', 'declined')),
  answer text,
  created_at timestamptz not null default now(),
  decided_at timestamptz,
  foreign key (company_uuid, supplier_uuid) references suppliers (company_uuid, uuid) on delete cascade
);
create unique index supplier_disputes_open on supplier_disputes (supplier_uuid, finding_uuid) where status = 'open';
create index on supplier_disputes (finding_uuid);
create index on supplier_disputes (supplier_uuid);
call protect_by_company('supplier_disputes', 'select, insert, update');
call confine_vips('supplier_disputes', 'false');

-- A match that is pending or was turned down shows what some follower calls the supplier.
create policy reviewed on supplier_findings as restrictive
  using (review = 'approved' or (select app_is_staff())
    or uuid in (select own.finding_uuid from supplier_disputes as own));
`;
