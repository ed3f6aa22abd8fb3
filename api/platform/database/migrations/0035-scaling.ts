export const scaling = `
-- What processes count together. It lasts a minute or so, and so is not worth a write to the log.
create unlogged table throttles (
  key text primary key,
  taken integer not null,
  expires_at timestamptz not null
);

create unlogged table paces (
  host text primary key,
  next_turn timestamptz not null,
  held_until timestamptz not null
);

create unlogged table stream_counts (
  process_uuid uuid primary key,
  by_caller jsonb not null,
  expires_at timestamptz not null
);

-- The keys that something here may be sealed under. A fingerprint gives nothing of its key away.
create table secret_keys (
  fingerprint text primary key,
  first_used_at timestamptz not null default now()
);

alter table throttles enable row level security;
alter table paces enable row level security;
alter table stream_counts enable row level security;
alter table secret_keys enable row level security;
create policy closed on throttles using (false);
create policy closed on paces using (false);
create policy closed on stream_counts using (false);
create policy closed on secret_keys using (false);

alter table leak_searches add read_salt text;

-- For retention. Events arrive in order of time, so this costs a write almost nothing.
create index on events using brin (created_at);
`;
