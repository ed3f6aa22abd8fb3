export const media = /* SQL */ `
-- A stored file, and what it is attached to. Its bytes are in storage, under its company and uuid.
create table media (
  uuid uuid primary key,
  company_uuid uuid not null references companies on delete cascade,
  resource text not null,
  resource_uuid uuid not null,
  collection_name text not null,
  file_name text not null,
  mime_type text not null,
  size integer not null,
  sha256 text not null,
  width integer,
  height integer,
  uploader_uuid uuid references users on delete set null,
  created_at timestamptz not null default clock_timestamp(),
  unique (company_uuid, uuid)
);
create index on media (company_uuid, resource, resource_uuid);
call protect_by_company('media', 'select, insert, delete');
call confine_vips('media', 'false');
`;
