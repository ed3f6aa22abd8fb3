export const content = /* SQL */ `
create table app_document_categories (
  uuid uuid primary key default gen_random_uuid(),
  slug text not null unique,
  name text not null,
  audience text not null check (audience in ('everyone', 'staff')),
  -- Its documents are the terms and policies, which companies can be made to accept.
  is_legal boolean not null default false check (not is_legal or audience = 'everyone'),
  created_at timestamptz not null default now()
);
create unique index on app_document_categories (lower(name));
insert into app_document_categories (slug, name, audience, is_legal)
values ('terms', 'Terms', 'everyone', true), ('policies', 'Policies', 'everyone', true);
alter table app_document_categories enable row level security;
create policy everyone on app_document_categories for select using (audience = 'everyone');
create policy staff on app_document_categories using ((select app_is_staff()));
grant select, insert, update (name, audience), delete on app_document_categories to parapet_app;

-- Terms become documents in two categories. What was accepted as plain text stays plain text.
alter table terms rename to app_document_versions;
alter table app_document_versions
  add document_uuid uuid,
  add category_uuid uuid references app_document_categories on delete set null,
  add format text not null default 'text' check (format in ('text', 'markdown')),
  add is_draft boolean not null default false,
  add author_name text,
  add check (not (is_draft and is_current));
update app_document_versions as own set
  document_uuid = (select uuid from app_document_versions where slug = own.slug order by version limit 1),
  category_uuid = (select uuid from app_document_categories where slug = own.category);
alter table app_document_versions
  alter document_uuid set not null,
  drop category,
  add unique (document_uuid, version);
alter policy everyone on app_document_versions using (not is_draft
  and category_uuid in (select uuid from app_document_categories where audience = 'everyone'));
grant delete on app_document_versions to parapet_app;

create table release_notes (
  uuid uuid primary key default gen_random_uuid(),
  version text not null,
  text text not null,
  published_at timestamptz,
  created_at timestamptz not null default now(),
  updated_at timestamptz not null default now()
);
create unique index on release_notes (lower(version));
alter table release_notes enable row level security;
create policy everyone on release_notes for select using (published_at is not null);
create policy staff on release_notes using ((select app_is_staff()));
grant select, insert, update, delete on release_notes to parapet_app;

create table release_note_reads (
  user_uuid uuid not null references users on delete cascade,
  release_note_uuid uuid not null references release_notes on delete cascade,
  primary key (user_uuid, release_note_uuid)
);
create index on release_note_reads (release_note_uuid);
alter table release_note_reads enable row level security;
create policy own on release_note_reads using (user_uuid = (select app_user()));
grant select, insert on release_note_reads to parapet_app;

-- A visitor's has neither a company nor a user.
create table support_requests (
  uuid uuid primary key default gen_random_uuid(),
  number integer generated always as identity (start with 1001),
  company_uuid uuid references companies on delete cascade,
  user_uuid uuid references users on delete set null,
  was_signed_in boolean not null,
  -- A keyed hash of the user, or of the visitor's network address, to count their requests by.
  sender_key text not null,
  name text,
  email text,
  issue_type text not null,
  summary text not null,
  description text not null,
  status text not null default 'open' check (status in ('open', 'in_progress', 'resolved', 'closed')),
  created_at timestamptz not null default now(),
  updated_at timestamptz not null default now()
);
create index on support_requests (created_at);
create index on support_requests (user_uuid);
create index on support_requests (company_uuid);
create index on support_requests (status) where status = 'open';
call protect_by_company('support_requests', 'select, insert, update (status, updated_at)');
call confine_vips('support_requests', 'user_uuid = (select app_user())');
create policy own on support_requests as restrictive
  using ((select app_is_staff()) or user_uuid = (select app_user()))
  with check ((select app_is_staff()));
`;
