const CELL = 'name, status, severity, kind, risk_type_uuid, check_type';

/** Adds each cell's difference between these weighted rows. */
function addOverall(rows: string): string {
  return `insert into overall_rollups select ${CELL}, sum(risk_count) from (${rows}) as cells
    group by ${CELL} having sum(risk_count) <> 0`;
}

function cellsOf(table: string, sign: 1 | -1): string {
  return `select ${CELL}, ${String(sign)} * risk_count as risk_count from ${table}`;
}

function marksOf(table: string, sign: 1 | -1): string {
  const active = `status in ('open', 'investigating', 'mitigating')`;
  return `select company_uuid, measure, (at at time zone 'UTC')::date as day, ${String(sign)} as change
    from ${table}, lateral (values
      ('found', created_at, true),
      ('critical', created_at, severity = 1),
      ('new', created_at, status = 'open' and reopened_at is null),
      ('reopened', reopened_at, ${active}),
      ('due', due_at, ${active})
    ) as marks (measure, at, applies)
    where review = 'approved' and applies and at is not null`;
}

/** A company that is being deleted is left out. */
function addDays(marks: string): string {
  return `insert into risk_days as stored
    select company_uuid, measure, day, sum(change) from (${marks}) as marks
    where exists (select from companies where uuid = company_uuid)
    group by 1, 2, 3 having sum(change) <> 0 order by 1, 2, 3
    on conflict (company_uuid, measure, day)
      do update set risk_count = stored.risk_count + excluded.risk_count`;
}

const DROP_EMPTY_DAYS = `if found and tg_op <> 'INSERT' then
    delete from risk_days
    where risk_count = 0 and company_uuid = any(array(select distinct company_uuid from earlier));
  end if;`;

function counting(table: string, name: string, body: string): string {
  return `create function ${name}() returns trigger
language plpgsql security definer set search_path = public, pg_temp as $$
begin
  ${body}
  return null;
end $$;
create trigger count_insert after insert on ${table}
  referencing new table as later execute function ${name}();
create trigger count_update after update on ${table}
  referencing old table as earlier new table as later execute function ${name}();
create trigger count_delete after delete on ${table}
  referencing old table as earlier execute function ${name}();`;
}

function byOperation(add: (rows: string) => string, rowsOf: typeof cellsOf): string {
  const [gone, come] = [rowsOf('earlier', -1), rowsOf('later', 1)];
  return `if tg_op = 'INSERT' then ${add(come)};
  elsif tg_op = 'DELETE' then ${add(gone)};
  else ${add(`${gone} union all ${come}`)};
  end if;`;
}

export const overallCounts = `
-- The rollups of every company together. A write only appends its difference, so that no tenant
-- waits for another's row, and a job folds the differences in.
create table overall_rollups as select ${CELL}, risk_count from risk_rollups with no data;
alter table overall_rollups enable row level security;
create policy staff on overall_rollups using ((select app_is_staff()));
grant select on overall_rollups to parapet_app;
${addOverall(cellsOf('risk_rollups', 1))};
${counting('risk_rollups', 'count_overall', byOperation(addOverall, cellsOf))}

-- How many published risks have a time on each day (UTC), for the queues and the KPIs.
create table risk_days (
  company_uuid uuid not null references companies on delete cascade,
  measure text not null,
  day date not null,
  risk_count integer not null,
  primary key (company_uuid, measure, day)
);
call protect_by_company('risk_days', 'select');
call confine_vips('risk_days', 'false');
call withhold_from_free('risk_days', 'true');
${addDays(marksOf('risks', 1))};
${counting('risks', 'count_days', `${byOperation(addDays, marksOf)}\n  ${DROP_EMPTY_DAYS}`)}

create index risks_overall_by_severity on risks (severity, name, uuid);
create index risks_overall_by_group on risks (name, status, created_at, number);
create index risks_by_due on risks (company_uuid, due_at)
  where status in ('open', 'investigating', 'mitigating');
create index risks_reopened on risks (company_uuid) where reopened_at is not null;
-- With what row-level security reads, so that a median needs no visit to the table.
create index risks_resolved on risks (resolved_at)
  include (created_at, reopened_at, company_uuid, person_uuid, found_by)
  where status = 'resolved' and review = 'approved';
`;
