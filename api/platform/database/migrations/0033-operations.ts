export const operations = /* SQL */ `
create table stored_settings (
  key text primary key,
  value jsonb not null,
  updated_at timestamptz not null default now()
);
call share_with_all('stored_settings');

create table bulk_operations (
  uuid uuid primary key default gen_random_uuid(),
  change jsonb not null,
  user_uuid uuid references users on delete set null,
  created_at timestamptz not null default clock_timestamp(),
  finished_at timestamptz
);

-- These are staff's records and no tenant's, so the company is their target and not their owner.
create table bulk_results (
  uuid uuid primary key default gen_random_uuid(),
  operation_uuid uuid not null references bulk_operations on delete cascade,
  target_uuid uuid not null references companies on delete cascade,
  position integer not null,
  outcome text not null default 'pending',
  note text,
  unique (operation_uuid, target_uuid)
);
create index on bulk_results (target_uuid);

create table diagnoses (
  key text primary key,
  status text not null,
  finding text not null,
  remedy text,
  duration_ms integer not null,
  tried_at timestamptz not null
);

create table demo_uploads (
  user_uuid uuid primary key references users on delete cascade,
  file_name text not null,
  entries jsonb not null,
  created_at timestamptz not null default now()
);

create table demo_recipes (
  target_uuid uuid primary key references companies on delete cascade,
  entries jsonb not null
);

create table demo_tasks (
  uuid uuid primary key default gen_random_uuid(),
  action text not null,
  subject text not null,
  user_uuid uuid references users on delete set null,
  status text not null default 'running',
  error text,
  created_at timestamptz not null default clock_timestamp()
);

do $$
declare target text;
begin
  foreach target in array array['bulk_operations', 'bulk_results', 'diagnoses', 'demo_uploads',
    'demo_recipes', 'demo_tasks']
  loop
    execute format('alter table %I enable row level security', target);
    execute format('create policy staff on %I using ((select app_is_staff()))', target);
    execute format('grant select, insert, update, delete on %I to parapet_app', target);
  end loop;
end $$;
`;
