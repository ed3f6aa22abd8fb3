export const surfaceWeb = /* SQL */ `
create table news_feeds (
  uuid uuid primary key default gen_random_uuid(),
  name text not null,
  url text not null unique,
  enabled boolean not null default true,
  is_demo boolean not null default false,
  last_checked_at timestamptz,
  last_succeeded_at timestamptz,
  last_error text,
  created_at timestamptz not null default now()
);
call share_with_all('news_feeds');

create table news_articles (
  uuid uuid primary key default gen_random_uuid(),
  feed_uuid uuid not null references news_feeds on delete cascade,
  url text not null,
  url_hash text not null,
  title text not null,
  body text not null,
  search_text text not null,
  published_at timestamptz not null,
  created_at timestamptz not null,
  unique (feed_uuid, url_hash)
);
create index on news_articles (created_at);
call share_with_all('news_articles');

-- Each keeps its own copy of what was said, as articles are dropped when they are old.
create table mentions (
  uuid uuid primary key default gen_random_uuid(),
  company_uuid uuid not null,
  risk_uuid uuid not null unique,
  kind text not null check (kind in ('news', 'leak_site')),
  title text not null,
  excerpt text not null,
  publisher text not null,
  url text,
  matched text not null,
  published_at timestamptz not null,
  foreign key (company_uuid, risk_uuid) references risks (company_uuid, uuid) on delete cascade
);
create index on mentions (company_uuid, published_at);
call protect_by_company('mentions', 'select, insert');
call confine_vips('mentions', 'exists (select from risks where uuid = risk_uuid)');
call guard_with_risk('mentions', 'risk_uuid');
`;
