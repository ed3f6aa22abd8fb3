export const guards = /* SQL */ `
-- A guarded risk's row holds nothing private: its real name and subject are in risk_details.veiled.
-- 'lifted' remembers that the VIP or staff unguarded it.
alter table risks add guard text check (guard in ('on', 'lifted'));
create index risks_guarded on risks (uuid) where guard = 'on';
alter table risk_details add veiled jsonb;

create function app_passes_guards() returns boolean language plpgsql stable
  as $$ begin return coalesce(app_setting('passes_guards') = 'on', false); end $$;

-- Hides the rows that belong to a guarded risk from everyone but its VIP, staff included.
create procedure guard_with_risk(target regclass, risk_column text, unless text default 'false')
language plpgsql as $$
begin
  execute format('create policy guarded on %s as restrictive for select
    using ((select app_passes_guards()) or (%s) or %I not in (select uuid from risks
      where guard = ''on'' and person_uuid is distinct from (select app_person())))',
    target, unless, risk_column);
end $$;

call guard_with_risk('risk_details', 'risk_uuid');
call guard_with_risk('comments', 'risk_uuid');
call guard_with_risk('risk_tags', 'risk_uuid');
-- Events from before a risk was guarded still have its real name.
call guard_with_risk('events', 'subject_uuid', $$data ->> 'is_guarded' is not null$$);
`;
