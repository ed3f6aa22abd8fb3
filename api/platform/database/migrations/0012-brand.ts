export const brand = /* SQL */ `
-- The names that a company goes by, which a site that imitates it would use.
create table brands (
  uuid uuid primary key default gen_random_uuid(),
  company_uuid uuid not null references companies on delete cascade,
  name text not null,
  created_at timestamptz not null default now()
);
create unique index on brands (company_uuid, lower(name));
call protect_by_company('brands', 'select, insert, delete');
call confine_vips('brands', 'false');

create table brand_images (
  uuid uuid primary key default gen_random_uuid(),
  company_uuid uuid not null references companies on delete cascade,
  media_uuid uuid not null,
  label text not null,
  hash jsonb not null,
  created_at timestamptz not null default now(),
  unique (company_uuid, uuid),
  foreign key (company_uuid, media_uuid) references media (company_uuid, uuid) on delete cascade
);
call protect_by_company('brand_images', 'select, insert, update, delete');
call confine_vips('brand_images', 'false');

-- The latest search for each registrable domain in scope.
create table look_alike_searches (
  uuid uuid primary key default gen_random_uuid(),
  company_uuid uuid not null references companies on delete cascade,
  domain text not null,
  status text not null check (status in ('queued', 'running', 'complete', 'failed')),
  candidates integer not null default 0,
  resolved integer not null default 0,
  unknown integer not null default 0,
  registered integer not null default 0,
  examined integer not null default 0,
  note text,
  requested_at timestamptz not null,
  heartbeat_at timestamptz,
  finished_at timestamptz,
  unique (company_uuid, domain)
);
call protect_by_company('look_alike_searches', 'select, insert, update, delete');
call confine_vips('look_alike_searches', 'false');

create table look_alikes (
  uuid uuid primary key default gen_random_uuid(),
  company_uuid uuid not null references companies on delete cascade,
  domain text not null,
  original text not null,
  kind text not null,
  state text not null check (state in ('registered', 'gone', 'ours')),
  is_claimed boolean not null default false,
  addresses text[] not null,
  mail_servers text[] not null,
  name_servers text[] not null,
  registrar text,
  registered_at timestamptz,
  site jsonb,
  note text,
  signs jsonb not null,
  score integer not null,
  first_seen_at timestamptz not null,
  last_seen_at timestamptz not null,
  unique (company_uuid, domain),
  unique (company_uuid, uuid)
);
call protect_by_company('look_alikes', 'select, insert, update');
call confine_vips('look_alikes', 'false');

create index risks_of_look_alikes on risks (company_uuid, subject) where check_type = 'Brand Check';

create table logo_matches (
  uuid uuid primary key default gen_random_uuid(),
  company_uuid uuid not null,
  look_alike_uuid uuid not null,
  brand_image_uuid uuid not null,
  image_url text not null,
  preview text not null,
  likeness integer not null,
  first_seen_at timestamptz not null,
  last_seen_at timestamptz not null,
  unique (company_uuid, look_alike_uuid, brand_image_uuid),
  foreign key (company_uuid, look_alike_uuid) references look_alikes (company_uuid, uuid) on delete cascade,
  foreign key (company_uuid, brand_image_uuid) references brand_images (company_uuid, uuid) on delete cascade
);
create index on logo_matches (brand_image_uuid);
call protect_by_company('logo_matches', 'select, insert, update, delete');
call confine_vips('logo_matches', 'false');
`;
