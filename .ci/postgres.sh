# A throw-away PostgreSQL on loopback. Sourced by .ci/run.

postgres_folder=

# PostgreSQL refuses to run as root.
run_postgres_program() {
  local program as_owner=()
  program="$(postgres_programs)/$1"
  ((EUID != 0)) || as_owner=(runuser -u postgres --)
  (cd "$postgres_folder" && "${as_owner[@]}" "$program" "${@:2}")
}

# Below 32768, where the system does not hand ports to outgoing connections. Prints the port.
listen_on_free_port() {
  local port
  for _ in {1..10}; do
    port=$((20000 + RANDOM % 12000))
    if run_postgres_program pg_ctl start --silent --wait --pgdata=data --log=log \
      --options="-p $port -h 127.0.0.1 -k $postgres_folder -c fsync=off -c max_connections=300" >&2; then
      echo "$port"
      return
    fi
  done
  cat "$postgres_folder/log" >&2
  return 1
}

# Sets TEST_DATABASE_URL. Its user is no superuser, who would bypass row-level security.
start_postgres() {
  local port password
  postgres_folder=$(mktemp -d /tmp/parapet-postgres.XXXXXX)
  ((EUID != 0)) || chown postgres "$postgres_folder"
  run_postgres_program initdb --pgdata=data --username=postgres --encoding=UTF8 --locale=C.UTF-8 \
    --auth-local=trust --auth-host=scram-sha-256 --no-sync >/dev/null
  port=$(listen_on_free_port)
  password=$(node --print 'crypto.randomUUID()')
  run_postgres_program psql --quiet --no-psqlrc --host="$postgres_folder" --port="$port" \
    --username=postgres --dbname=postgres \
    --command="create role parapet login createdb createrole password '$password'"
  export TEST_DATABASE_URL="postgres://parapet:$password@127.0.0.1:$port/postgres"
}

stop_postgres() {
  [[ -n $postgres_folder ]] || return 0
  if [[ -f $postgres_folder/data/postmaster.pid ]]; then
    run_postgres_program pg_ctl stop --silent --pgdata=data --mode=immediate
  fi
  rm -rf "$postgres_folder"
}
