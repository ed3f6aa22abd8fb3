export const notifications = /* SQL */ `
alter table events add is_by_hand boolean not null default false;

-- One row for each write, however many events it had, until the dispatcher has taken it.
create table untold_events (
  uuid uuid primary key default gen_random_uuid(),
  company_uuid uuid not null references companies on delete cascade,
  event_uuids uuid[] not null,
  import_uuid uuid,
  has_findings boolean not null,
  created_at timestamptz not null default clock_timestamp()
);
create index on untold_events (company_uuid);
call protect_by_company('untold_events', 'select, insert, delete');
create policy product on untold_events as restrictive using ((select app_passes_guards())) with check (true);

-- It holds no text: an event is read when it is shown, as its reader, and a summary only counts.
-- Without a user it is on its way to the organisation's forwarding address.
create table notifications (
  uuid uuid primary key default gen_random_uuid(),
  company_uuid uuid not null references companies on delete cascade,
  user_uuid uuid references users on delete cascade,
  event_uuid uuid,
  counts jsonb,
  sample_uuids uuid[] not null,
  subject_types text[] not null,
  was_confined boolean not null,
  severity smallint,
  awaited_mail text check (awaited_mail in ('immediate', 'digest')),
  read_at timestamptz,
  created_at timestamptz not null,
  check ((event_uuid is null) <> (counts is null))
);
create index on notifications (user_uuid, created_at);
create index on notifications (company_uuid);
create index on notifications (user_uuid) where awaited_mail is not null;
call protect_by_company('notifications', 'select, insert, update, delete');
call confine_vips('notifications', 'was_confined or event_uuid is not null');
create policy addressed on notifications as restrictive
  using (user_uuid = (select app_user()) or (select app_passes_guards()));

create function note_notifications() returns trigger
language plpgsql security definer set search_path = public, pg_temp as $$
begin
  insert into pending_changes (company_uuid, type, uuid) values (new.company_uuid, 'notification', new.uuid);
  return null;
end $$;
create trigger note after insert or update of read_at on notifications
  for each row when (new.user_uuid is not null) execute function note_notifications();
alter policy vip on changes using (not (select app_is_confined()) or type = 'notification'
  or uuid = (select app_person()) or exists (select from risks where risks.uuid = risk_uuid));
create policy addressed on changes as restrictive using (type <> 'notification'
  or exists (select from notifications where notifications.uuid = changes.uuid));

alter table companies add sends_email_notifications boolean not null default true;
alter table users add notification_emails jsonb not null default '{}';
`;
