export const changeFeed = /* SQL */ `
-- Triggers append here, so that no writer can forget and none waits for another.
create table pending_changes (
  sequence bigint generated always as identity primary key,
  company_uuid uuid,
  type text not null,
  uuid uuid,
  risk_uuid uuid,
  is_deleted boolean not null default false,
  is_internal boolean not null default false,
  changed_at timestamptz not null default clock_timestamp()
);

-- One row an object, at the position of its latest change. A deleted object keeps its row.
create sequence change_positions;
create table changes (
  uuid uuid primary key,
  company_uuid uuid not null references companies on delete cascade,
  type text not null,
  risk_uuid uuid,
  position bigint not null,
  first_position bigint not null,
  is_deleted boolean not null,
  is_internal boolean not null,
  changed_at timestamptz not null
);
create index on changes (position);
create index on changes (company_uuid, position);
call protect_by_company('changes', 'select');
call confine_vips('changes', 'uuid = (select app_person())
  or exists (select from risks where risks.uuid = risk_uuid)');
call guard_with_risk('changes', 'risk_uuid', $$type <> 'comment'$$);
create policy internal on changes as restrictive using (not is_internal or (select app_is_staff()));
grant select on sequence change_positions to parapet_app;

-- Moves on whenever somebody's access may have changed, which makes every open stream check its own.
create sequence access_changes;
select nextval('access_changes');

-- Numbers the committed changes. Numbering them as they are written would let a slow transaction
-- commit behind a reader's cursor. The lock lasts until the commit, so positions appear in order.
create function settle_changes(most integer) returns integer language plpgsql as $$
declare
  taken pending_changes[];
begin
  if not exists (select from pending_changes) then return 0; end if;
  perform pg_advisory_xact_lock(hashtextextended('changes', 0));
  with removed as (
    delete from pending_changes
    where sequence = any(array(select sequence from pending_changes order by sequence limit most))
    returning pending_changes as change
  ) select array_agg(change) into taken from removed;

  insert into changes
  select uuid, company_uuid, type, risk_uuid, position, position, is_deleted, is_internal, changed_at
  from (
    select *, nextval('change_positions') as position
    from (
      select distinct on (uuid) * from unnest(taken) as change
      where uuid is not null and exists (select from companies where companies.uuid = change.company_uuid)
      order by uuid, sequence desc
    ) as latest order by sequence
  ) as numbered
  on conflict (uuid) do update set
    position = excluded.position,
    first_position = case when changes.is_deleted then excluded.position else changes.first_position end,
    is_deleted = excluded.is_deleted,
    changed_at = excluded.changed_at;

  -- Cursors are already past what a company had before it granted access, or before its licence showed it.
  update changes set position = nextval('change_positions')
  where company_uuid = any(array(select company_uuid from unnest(taken) where type = 'grant'));
  perform nextval('access_changes')
  where exists (select from unnest(taken) where type in ('access', 'grant'));
  return coalesce(cardinality(taken), 0);
end $$;
revoke all on function settle_changes from public;

-- The functions below run as the owner, as a change may be noted for a row that its writer cannot see.
create function note_changes() returns trigger
language plpgsql security definer set search_path = public, pg_temp as $$
begin
  insert into pending_changes (company_uuid, type, uuid, is_deleted)
  select company_uuid, tg_argv[0], uuid, tg_op = 'DELETE' from changed;
  return null;
end $$;

-- Only published risks are in the feed, so one that is withdrawn counts as deleted.
create function note_risks() returns trigger
language plpgsql security definer set search_path = public, pg_temp as $$
begin
  if tg_op <> 'UPDATE' then
    insert into pending_changes (company_uuid, type, uuid, risk_uuid, is_deleted)
    select company_uuid, 'risk', uuid, uuid, tg_op = 'DELETE' from changed where review = 'approved';
    return null;
  end if;
  -- Set operations, because the planner has no statistics for these tables and joins them slowly.
  insert into pending_changes (company_uuid, type, uuid, risk_uuid, is_deleted)
  select company_uuid, 'risk', uuid, uuid, false from changed where review = 'approved'
  union all (
    select company_uuid, 'risk', uuid, uuid, true from earlier where review = 'approved'
    except select company_uuid, 'risk', uuid, uuid, true from changed where review = 'approved');

  insert into pending_changes (company_uuid, type, uuid, risk_uuid, is_deleted, is_internal)
  select company_uuid, 'comment', comments.uuid, risk_uuid, review <> 'approved', is_internal
  from (select uuid, review, guard from changed except select uuid, review, guard from earlier) as risk
  join comments on risk_uuid = risk.uuid;

  insert into risk_moves (company_uuid, uuid, severity, name, status, subject, due_at)
  select company_uuid, uuid, severity, name, status, subject, due_at from earlier
  except select company_uuid, uuid, severity, name, status, subject, due_at from changed;
  return null;
end $$;

create function note_comments() returns trigger
language plpgsql security definer set search_path = public, pg_temp as $$
begin
  insert into pending_changes (company_uuid, type, uuid, risk_uuid, is_deleted, is_internal)
  select company_uuid, 'comment', uuid, risk_uuid, tg_op = 'DELETE', is_internal from changed
  where not exists (select from risks where risks.uuid = risk_uuid and review <> 'approved');
  return null;
end $$;

-- For a row of companies or of threat_scores. The argument names the company's column.
create function note_company() returns trigger
language plpgsql security definer set search_path = public, pg_temp as $$
declare
  company uuid := to_jsonb(new) ->> tg_argv[0];
begin
  insert into pending_changes (company_uuid, type, uuid) values (company, 'company', company);
  return null;
end $$;

-- Puts all of a company's objects in the feed again. The argument names the company's column.
create function note_grant() returns trigger
language plpgsql security definer set search_path = public, pg_temp as $$
begin
  insert into pending_changes (company_uuid, type) values ((to_jsonb(new) ->> tg_argv[0])::uuid, 'grant');
  return null;
end $$;

create function note_access() returns trigger
language plpgsql security definer set search_path = public, pg_temp as $$
begin
  insert into pending_changes (type) values ('access');
  return null;
end $$;

-- Updates the row that this one is a part of. The arguments: its table, its column, and ours.
create function touch_whole() returns trigger
language plpgsql security definer set search_path = public, pg_temp as $$
begin
  execute format('update %I set updated_at = clock_timestamp() where %I = any($1)', tg_argv[0], tg_argv[1])
  using array[to_jsonb(old) ->> tg_argv[2], to_jsonb(new) ->> tg_argv[2]]::uuid[];
  return null;
end $$;

-- The same for tags, once a statement, as they come and go in thousands. The arguments: the table, and our column.
create function touch_tagged() returns trigger
language plpgsql security definer set search_path = public, pg_temp as $$
begin
  execute format('update %I set updated_at = clock_timestamp()
    where uuid = any(array(select distinct %I from changed))', tg_argv[0], tg_argv[1]);
  return null;
end $$;

create function stamp_update() returns trigger language plpgsql
  as $$ begin new.updated_at := clock_timestamp(); return new; end $$;

-- Puts a table's rows in the change feed.
create procedure feed_changes(target regclass, noting text) language plpgsql as $$
begin
  execute format('create trigger note_insert after insert on %s
    referencing new table as changed execute function %s', target, noting);
  execute format('create trigger note_update after update on %s
    referencing old table as earlier new table as changed execute function %s', target, noting);
  execute format('create trigger note_delete after delete on %s
    referencing old table as changed execute function %s', target, noting);
end $$;

-- What a risk was sorted by before each change, so that a cursor keeps the order that it began with.
create table risk_moves (
  sequence bigint generated always as identity primary key,
  transaction xid8 not null default pg_current_xact_id(),
  company_uuid uuid not null,
  uuid uuid not null,
  severity smallint not null,
  name text not null,
  status text not null,
  subject text not null,
  due_at timestamptz,
  moved_at timestamptz not null default now(),
  foreign key (company_uuid, uuid) references risks (company_uuid, uuid) on delete cascade
);
create index on risk_moves (transaction);
create index on risk_moves (uuid);
call protect_by_company('risk_moves', 'select');
call confine_vips('risk_moves', 'exists (select from risks where risks.uuid = risk_moves.uuid)');
call guard_with_risk('risk_moves', 'uuid');

alter table assets add updated_at timestamptz not null default now();
update assets set updated_at = greatest(created_at, last_seen_at, changed_at);
create index risks_by_updated on risks (company_uuid, updated_at, uuid);

create trigger stamp before update on assets
  for each row when (old is distinct from new) execute function stamp_update();
create trigger stamp before update on people
  for each row when (old is distinct from new) execute function stamp_update();
create trigger touch_insert after insert on risk_tags
  referencing new table as changed execute function touch_tagged('risks', 'risk_uuid');
create trigger touch_delete after delete on risk_tags
  referencing old table as changed execute function touch_tagged('risks', 'risk_uuid');
create trigger touch after update on risk_details
  for each row when (old.write_up <> new.write_up or old.last_check is distinct from new.last_check)
  execute function touch_whole('risks', 'uuid', 'risk_uuid');
create trigger touch_insert after insert on asset_tags
  referencing new table as changed execute function touch_tagged('assets', 'asset_uuid');
create trigger touch_delete after delete on asset_tags
  referencing old table as changed execute function touch_tagged('assets', 'asset_uuid');
create trigger touch after insert or update or delete on emails
  for each row execute function touch_whole('people', 'uuid', 'person_uuid');
create trigger touch after update on supplier_assessments
  for each row when ((old.score, old.counts, old.attempted_at) is distinct from (new.score, new.counts, new.attempted_at))
  execute function touch_whole('suppliers', 'assessment_uuid', 'uuid');

call feed_changes('risks', 'note_risks()');
call feed_changes('comments', 'note_comments()');
call feed_changes('assets', $$note_changes('asset')$$);
call feed_changes('attack_vectors', $$note_changes('attack_vector')$$);
call feed_changes('imports', $$note_changes('import')$$);
call feed_changes('people', $$note_changes('person')$$);
call feed_changes('scanner_runs', $$note_changes('scanner_run')$$);
call feed_changes('scans', $$note_changes('scan')$$);
call feed_changes('suppliers', $$note_changes('supplier')$$);
call feed_changes('takedowns', $$note_changes('takedown')$$);
create trigger note after insert or update on companies
  for each row execute function note_company('uuid');
create trigger note after insert or update on threat_scores
  for each row execute function note_company('company_uuid');
create trigger note after insert on data_access_grants
  for each row execute function note_grant('company_uuid');
create trigger note_licence after update of licence_tier on companies
  for each row when ((old.licence_tier = 'free') <> (new.licence_tier = 'free'))
  execute function note_grant('uuid');

create trigger access after delete on sessions execute function note_access();
create trigger access after delete on api_credentials execute function note_access();
create trigger access after delete on data_access_grants execute function note_access();
create trigger access after update or delete on users execute function note_access();
create trigger access after update or delete on roles execute function note_access();
create trigger access after update of archived_at, licence_expires_at, licence_limits, organisation_uuid
  on companies execute function note_access();

insert into pending_changes (company_uuid, type, uuid, risk_uuid, is_internal)
select uuid, 'company', uuid, null::uuid, false from companies
union all select company_uuid, 'asset', uuid, null, false from assets
union all select company_uuid, 'person', uuid, null, false from people
union all select company_uuid, 'risk', uuid, uuid, false from risks where review = 'approved'
union all select company_uuid, 'comment', uuid, risk_uuid, is_internal from comments
  where risk_uuid in (select uuid from risks where review = 'approved')
union all select company_uuid, 'attack_vector', uuid, null, false from attack_vectors
union all select company_uuid, 'import', uuid, null, false from imports
union all select company_uuid, 'scanner_run', uuid, null, false from scanner_runs
union all select company_uuid, 'scan', uuid, null, false from scans
union all select company_uuid, 'supplier', uuid, null, false from suppliers
union all select company_uuid, 'takedown', uuid, null, false from takedowns;
`;
