export const sales = /* SQL */ `
create table lead_forms (
  uuid uuid primary key default gen_random_uuid(),
  company_uuid uuid not null references companies on delete cascade,
  name text not null,
  public_key text not null unique,
  fields jsonb not null,
  branding jsonb not null,
  allowed_origins text[] not null,
  consent_text text not null,
  recipients text[] not null,
  enabled boolean not null,
  created_at timestamptz not null default clock_timestamp(),
  unique (company_uuid, uuid)
);
call protect_by_company('lead_forms', 'select, insert, update, delete');
call confine_vips('lead_forms', 'false');

-- company_uuid is the seller. A lead is purged with the company that it became.
create table leads (
  uuid uuid primary key default gen_random_uuid(),
  company_uuid uuid not null references companies on delete cascade,
  form_uuid uuid,
  first_name text not null,
  last_name text not null,
  email text not null,
  telephone text,
  company_name text,
  domain text,
  consent_text text not null,
  status text not null default 'new'
    check (status in ('new', 'contacted', 'qualified', 'converted', 'lost')),
  notes text not null default '',
  child_company_uuid uuid references companies on delete cascade,
  created_at timestamptz not null default clock_timestamp(),
  unique (company_uuid, uuid),
  foreign key (company_uuid, form_uuid) references lead_forms (company_uuid, uuid)
    on delete set null (form_uuid)
);
create index on leads (company_uuid, created_at);
create index on leads (form_uuid, created_at);
create index on leads (child_company_uuid);
call protect_by_company('leads', 'select, insert, update, delete');
call confine_vips('leads', 'false');

-- What the passive checks found on a lead's domain. Its uuid changes with each run.
create table lead_previews (
  lead_uuid uuid primary key,
  uuid uuid not null unique,
  company_uuid uuid not null,
  domain text not null,
  report jsonb not null,
  error text,
  created_at timestamptz not null,
  finished_at timestamptz,
  foreign key (company_uuid, lead_uuid) references leads (company_uuid, uuid) on delete cascade
);
create index on lead_previews (company_uuid, domain);
call protect_by_company('lead_previews', 'select, insert, update, delete');
call confine_vips('lead_previews', 'false');

-- Prices are whole US cents.
create table price_items (
  uuid uuid primary key default gen_random_uuid(),
  position integer generated always as identity,
  slug text not null unique,
  name text not null,
  description text not null,
  grants text,
  is_monthly boolean not null,
  cents integer not null check (cents >= 0),
  is_active boolean not null default true
);
insert into price_items (slug, name, description, grants, is_monthly, cents) values
  ('pro', 'Pro licence', 'One company, with one block of limits.', 'pro', true, 50000),
  ('partner', 'Partner licence', 'A pool of blocks for your customers.', 'partner', true, 500000),
  ('enterprise', 'Enterprise licence', 'A pool of blocks for your subsidiaries.', 'enterprise', true, 350000),
  ('block', 'Extra licence block', 'One more set of Pro limits.', 'block', true, 35000),
  ('vip', 'Extra VIP', 'One more protected person.', 'vip_profile', true, 4000),
  ('domain', 'Extra domain', 'One more domain in scope.', 'domain', true, 2000),
  ('supplier', 'Extra supplier', 'One more rated supplier.', 'supplier', true, 1000),
  ('user', 'Extra user', 'One more account.', 'user', true, 500),
  ('takedown', 'Takedown', 'One request to take a site down.', 'takedown', false, 15000),
  ('onboarding', 'Onboarding', 'Setting up scope, and a first review of the findings.', null, false, 100000);

-- Pounds for a dollar, as decimal text. The live one is null after a failure to fetch it.
create table exchange_rates (
  source text primary key check (source in ('live', 'manual')),
  rate text,
  as_of date,
  updated_at timestamptz not null
);

do $$ declare target text; begin
  foreach target in array array['price_items', 'exchange_rates'] loop
    execute format('alter table %s enable row level security', target);
    execute format('create policy everyone on %s for select using (true)', target);
    execute format('create policy staff on %s using ((select app_is_staff()))', target);
    execute format('grant select, insert, update on %s to parapet_app', target);
  end loop;
end $$;

-- company_uuid is the seller, and null for the provider. pricing is set by sending, and then never changes.
create table quotes (
  uuid uuid primary key default gen_random_uuid(),
  company_uuid uuid references companies on delete cascade,
  number integer not null,
  child_company_uuid uuid references companies on delete cascade,
  lead_uuid uuid references leads on delete set null,
  customer_name text not null,
  contact_name text not null,
  contact_email text not null,
  currency text not null check (currency in ('USD', 'GBP')),
  entered_rate text,
  discount_percent text not null,
  tax_percent text not null,
  term_months integer not null,
  valid_until date not null,
  notes text not null,
  items jsonb not null,
  pricing jsonb,
  status text not null default 'draft'
    check (status in ('draft', 'sent', 'accepted', 'declined', 'withdrawn')),
  token_hash text unique,
  obstacle text,
  creator_uuid uuid references users on delete set null,
  creator_name text not null,
  decided_by text,
  decline_reason text,
  created_at timestamptz not null default clock_timestamp(),
  sent_at timestamptz,
  decided_at timestamptz,
  check ((status = 'draft') = (pricing is null))
);
create index on quotes (company_uuid, created_at);
create index on quotes (child_company_uuid);
create index on quotes (lead_uuid);
call protect_by_company('quotes', 'select, insert, update, delete');
call confine_vips('quotes', 'false');

-- Counters, so that a number is never given twice, whatever was deleted since.
alter table companies add last_quote_number integer not null default 0;
alter table provider add last_quote_number integer not null default 0;
`;
