export const locks = /* SQL */ `
-- 'check:<key>', 'plugin:<key>' or 'leak'. Empty for what a person or a file brought.
alter table risks add found_by text not null default '';
update risks set found_by = known.found_by from (
  select uuid, case
    when kind in ('Leaked Credential', 'Dark Web Search Result') then 'leak'
    when uuid in (select risk_uuid from mentions) then 'check:surface_web'
    when sources[1] = 'parapet' and kind = 'Logo Search' then 'plugin:logo-search'
    when sources[1] = 'parapet' and check_name = 'Version Matching' then 'check:version_matching'
    when sources[1] in ('parapet', 'nmap', 'nuclei', 'tsunami') then case
      when check_key like 'scanner:nmap:%' then 'check:service_scan'
      when check_key like 'scanner:nuclei:%' then 'check:web_application_scan'
      when check_key like 'scanner:tsunami:%' then 'check:infrastructure_scan'
      else 'plugin:' || check_key end
    end as found_by
  from risks left join risk_details on risk_uuid = uuid
) as known where known.uuid = risks.uuid and known.found_by is not null;

delete from risk_rollups;
alter table risk_rollups add found_by text not null, drop constraint risk_rollups_pkey,
  add primary key (company_uuid, name, status, severity, exploited, kind, risk_type_uuid, check_type, found_by);
insert into risk_rollups
select company_uuid, name, status, severity, exploited, kind, risk_type_uuid, check_type,
  count(*), max(created_at), found_by
from risks where review = 'approved'
group by company_uuid, name, status, severity, exploited, kind, risk_type_uuid, check_type, found_by;

-- That of each risk that the event tells of, so that it stays hidden when the risk is deleted.
-- Where that is no longer known it counts as a leak, which is always locked.
alter table events add found_by text[] not null default '{}';
update events set found_by = array[coalesce((select found_by from risks where uuid = subject_uuid), 'leak')]
where subject_type = 'risk' or event in ('company.risks_changed', 'company.cve_exploited');

-- What was locked when the names in the score, and the people's scores, were last brought into line.
alter table threat_scores add followed_locks text[] not null default '{}';

-- The values of found_by that a free licence locks.
create function pro_finders() returns text[]
language plpgsql stable security definer set search_path = public, pg_temp as $$
begin
  return array(
    select 'leak'
    union select 'check:' || key from checks where is_pro
    union select 'plugin:' || plugins.key from plugins join checks on checks.key = check_key
      where plugins.is_pro or checks.is_pro
    order by 1);
end $$;

-- The caller's companies that are on the free licence. None for staff and for the product's own work.
create function app_free_companies() returns uuid[]
language plpgsql stable security definer set search_path = public, pg_temp as $$
begin
  if app_is_staff() or app_passes_guards() then return '{}'; end if;
  return array(select uuid from companies where uuid = any(app_companies()) and licence_tier = 'free');
end $$;

-- These two views read as the owner, and so repeat their tables' policies. They give only what
-- a locked risk may show.
create view locked_risks with (security_barrier) as
select uuid, company_uuid, number, kind, risk_type_uuid, check_type, severity, status, review,
  created_at, updated_at, case when person_uuid = (select app_person()) then person_uuid end as person_uuid
from risks
where company_uuid = any((select app_free_companies())::uuid[])
  and found_by = any((select pro_finders())::text[])
  and (not (select app_is_confined()) or person_uuid = (select app_person()));

create view locked_rollups with (security_barrier) as
select company_uuid, status, severity, kind, risk_type_uuid, check_type, risk_count, latest_risk_at
from risk_rollups
where company_uuid = any((select app_free_companies())::uuid[])
  and found_by = any((select pro_finders())::text[])
  and not (select app_is_confined());
grant select on locked_risks, locked_rollups to parapet_app;

-- A function, so that a query which never needs it does not plan it.
create function app_locked_risks() returns setof uuid language plpgsql stable
  as $$ begin return query select uuid from locked_risks; end $$;

-- Hides a free company's rows that meet the condition. For any other company it is never evaluated.
create procedure withhold_from_free(target regclass, condition text) language plpgsql as $$
begin
  execute format('create policy free on %s as restrictive for select
    using (company_uuid <> all((select app_free_companies())::uuid[]) or (%s) is not true)',
    target, condition);
end $$;

create procedure lock_with_risk(target regclass, risk_column text) language plpgsql as $$
begin
  call withhold_from_free(target, format('%I in (select app_locked_risks())', risk_column));
end $$;

call withhold_from_free('risks', 'found_by = any((select pro_finders())::text[])');
call withhold_from_free('risk_rollups', 'found_by = any((select pro_finders())::text[])');
call lock_with_risk('risk_details', 'risk_uuid');
call lock_with_risk('risk_tags', 'risk_uuid');
call lock_with_risk('risk_moves', 'uuid');
call lock_with_risk('comments', 'risk_uuid');
call lock_with_risk('leaked_credentials', 'risk_uuid');
call lock_with_risk('dark_web_results', 'risk_uuid');
call lock_with_risk('mentions', 'risk_uuid');
call withhold_from_free('changes', $$type in ('attack_vector', 'takedown')
  or type = 'comment' and risk_uuid in (select app_locked_risks())$$);
call withhold_from_free('events', $$found_by && (select pro_finders())
  or subject_type in ('attack_vector', 'takedown', 'supplier')$$);
call withhold_from_free('audit_log', $$changes <> '{}' and (
  split_part(action, '.', 1) in ('attack_vector', 'look_alike', 'takedown')
  or exists (select from unnest(subject_uuids) as subject where subject in (select app_locked_risks())))$$);

call withhold_from_free('look_alikes', $$'plugin:look-alikes' = any((select pro_finders())::text[])$$);
call withhold_from_free('logo_matches', $$'{plugin:look-alikes, plugin:logo-search}' && (select pro_finders())$$);
call withhold_from_free('plugin_logs', $$'plugin:' || plugin_key = any((select pro_finders())::text[])$$);
call withhold_from_free('scanner_runs', $$case scanner when 'nmap' then 'check:service_scan'
  when 'nuclei' then 'check:web_application_scan' else 'check:infrastructure_scan' end
  = any((select pro_finders())::text[])$$);
call withhold_from_free('scanner_targets', 'run_uuid not in (select uuid from scanner_runs)');
call withhold_from_free('attack_vectors', 'true');
call withhold_from_free('takedowns', 'true');
call withhold_from_free('takedown_evidence', 'true');
call withhold_from_free('takedown_notices', 'true');
call withhold_from_free('media', $$resource = 'takedown'$$);

-- The caller's free companies that staff have not given any of this limit.
create function app_companies_without(limit_key text) returns uuid[] language plpgsql stable as $$
begin
  return array(select uuid from companies where uuid = any(app_free_companies())
    and coalesce(licence_limits -> limit_key, '0') = '0');
end $$;

-- A company's list of suppliers is its own. What is known of them is not.
create function app_licensed_assessments() returns setof uuid language plpgsql stable as $$
declare
  unlicensed uuid[] := app_companies_without('supplier_limit');
begin
  return query select assessment_uuid from suppliers where company_uuid <> all(unlicensed);
end $$;
create procedure withhold_ratings(target regclass, assessment_column text) language plpgsql as $$
begin
  execute format('create policy free on %s as restrictive for select
    using ((select app_free_companies() = ''{}'') or %I in (select app_licensed_assessments()))',
    target, assessment_column);
end $$;
call withhold_ratings('supplier_assessments', 'uuid');
call withhold_ratings('supplier_findings', 'assessment_uuid');
call withhold_ratings('supplier_snapshots', 'assessment_uuid');

-- The two risks that each of the caller's free companies lists: its worst, active before closed.
-- A locked one cannot be worked on and so never makes room, which is why a second comes last.
create function app_listed_risks() returns uuid[] language plpgsql stable as $$
begin
  return array(select listed.uuid from unnest(app_free_companies()) as company, lateral (
    select uuid from (
      select uuid, is_locked, status in ('resolved', 'ignored') as is_closed, severity, number,
        row_number() over (partition by is_locked
          order by status in ('resolved', 'ignored'), severity, number) as place
      from (
        select uuid, status, severity, number, false as is_locked from risks
          where company_uuid = company and review = 'approved'
        union all select uuid, status, severity, number, true from locked_risks
          where company_uuid = company and review = 'approved'
      ) as published
    ) as placed
    where place <= 2
    order by is_closed, is_locked and place = 2, severity, number limit 2) as listed);
end $$;

create or replace function search_risks(pattern text, companies uuid[]) returns setof uuid
language plpgsql stable security definer
set search_path = public, pg_temp set plan_cache_mode = force_custom_plan as $$
declare
  is_staff boolean := app_is_staff();
  allowed uuid[] := app_companies();
  is_confined boolean := app_is_confined();
  person uuid := app_person();
  free uuid[] := app_free_companies();
  locked text[] := case when free = '{}' then '{}' else pro_finders() end;
begin
  return query select uuid from risks
    where search_text like pattern
      and (companies is null or company_uuid = any(companies))
      and (is_staff or company_uuid = any(allowed))
      and (not is_confined or person_uuid = person)
      and (company_uuid <> all(free) or found_by <> all(locked));
end $$;

-- Followers of the change feed read a free company's objects again when its locks change.
create function note_locks() returns trigger
language plpgsql security definer set search_path = public, pg_temp as $$
begin
  insert into pending_changes (company_uuid, type)
  select uuid, 'grant' from companies where licence_tier = 'free';
  return null;
end $$;
create trigger note_locks after update of is_pro on checks
  for each row when (old.is_pro <> new.is_pro) execute function note_locks();
create trigger note_locks after update of is_pro on plugins
  for each row when (old.is_pro <> new.is_pro) execute function note_locks();
`;
