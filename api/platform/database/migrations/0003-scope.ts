export const scope = /* SQL */ `
-- The domains that discovery starts from. Only a verified one allows active checks.
create table profile_domains (
  uuid uuid primary key default gen_random_uuid(),
  company_uuid uuid not null references companies on delete cascade,
  value text not null,
  is_primary boolean not null default false,
  dns_token text not null,
  verified_at timestamptz,
  verified_by text check (verified_by in ('dns', 'email')),
  created_at timestamptz not null default now(),
  unique (company_uuid, value),
  unique (company_uuid, uuid)
);
call protect_by_company('profile_domains', 'select, insert, update, delete');
call confine_vips('profile_domains', 'false');

create table ip_ranges (
  uuid uuid primary key default gen_random_uuid(),
  company_uuid uuid not null references companies on delete cascade,
  value text not null,
  label text not null default '',
  authorised_at timestamptz,
  authorised_by_uuid uuid references users on delete set null,
  authorisation text,
  created_at timestamptz not null default now(),
  unique (company_uuid, value)
);
call protect_by_company('ip_ranges', 'select, insert, update, delete');
call confine_vips('ip_ranges', 'false');

-- Out-of-scope rules. They override everything else that scope says.
create table asset_filters (
  uuid uuid primary key default gen_random_uuid(),
  company_uuid uuid not null references companies on delete cascade,
  kind text not null check (kind in ('host', 'wildcard', 'cidr')),
  value text not null,
  reason text not null default '',
  created_at timestamptz not null default now(),
  unique (company_uuid, value)
);
call protect_by_company('asset_filters', 'select, insert, update, delete');
call confine_vips('asset_filters', 'false');
`;
