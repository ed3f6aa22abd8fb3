export const imports = /* SQL */ `
alter table imports
  -- A list of companies that staff import belongs to none of them.
  alter company_uuid drop not null,
  drop constraint imports_status_check,
  add check (status in ('queued', 'running', 'complete', 'failed', 'undoing', 'undone')),
  add kind text,
  add columns jsonb not null default '[]',
  add date_order text,
  add warnings integer not null default 0,
  add can_resolve boolean not null default false,
  add was_rated boolean not null default true,
  add is_staged boolean not null default true,
  add heartbeat_at timestamptz not null default now(),
  add stalls integer not null default 0,
  add undo_until timestamptz,
  add undone_at timestamptz,
  add kept integer not null default 0;
create index on imports (heartbeat_at) where status in ('queued', 'running', 'undoing');
create index on imports (created_at) where dry_run;

-- What each step changed, and from what, for as long as the import can be undone.
create table import_journal (
  import_uuid uuid not null,
  position integer not null,
  company_uuid uuid,
  entry text not null,
  applied_at timestamptz not null default clock_timestamp(),
  primary key (import_uuid, position),
  foreign key (company_uuid, import_uuid) references imports (company_uuid, uuid) on delete cascade
);
call protect_by_company('import_journal', 'select, insert, delete');
call confine_vips('import_journal', 'false');

-- The rows that were rejected, or imported with a warning.
create table import_notes (
  import_uuid uuid not null,
  position integer not null,
  company_uuid uuid,
  line integer not null,
  is_rejected boolean not null,
  reason text not null,
  cells text[] not null,
  primary key (import_uuid, position),
  foreign key (company_uuid, import_uuid) references imports (company_uuid, uuid) on delete cascade
);
call protect_by_company('import_notes', 'select, insert, update, delete');
call confine_vips('import_notes', 'false');

insert into import_notes
select uuid, position - 1, company_uuid, (note ->> 'row')::integer, true, note ->> 'reason', '{}'
from imports, jsonb_array_elements(rejected_rows) with ordinality as notes (note, position);
alter table imports drop rejected_rows;

grant delete on imports, assets, threat_scores, threat_score_snapshots to parapet_app;
`;
