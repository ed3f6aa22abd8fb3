# Parapet on PostgreSQL. Put POSTGRES_PASSWORD in a file named .env beside this one, with any of
# Parapet's own settings, and run: docker compose up --build
name: parapet

services:
  parapet:
    build: .
    restart: unless-stopped
    depends_on:
      postgres:
        condition: service_healthy
    env_file:
      - path: .env
        required: false
    environment:
      DATABASE_URL: postgres://parapet:${POSTGRES_PASSWORD:?Set it in .env, in letters and digits}@postgres/parapet
      PUBLIC_URL: ${PUBLIC_URL:-http://127.0.0.1:4000}
    # For other machines, put a proxy with TLS in front.
    ports:
      - 127.0.0.1:4000:4000
    volumes:
      - data:/data
    stop_grace_period: 45s
    cap_drop: [ALL]
    security_opt: ['no-new-privileges:true']

  postgres:
    image: postgres:17-bookworm
    restart: unless-stopped
    environment:
      POSTGRES_USER: parapet
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?Set it in .env, in letters and digits}
    shm_size: 256mb
    healthcheck:
      # Over TCP: while it sets itself up, the image runs a server that has only a socket.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=parapet]
      interval: 5s
      retries: 24
    volumes:
      - postgres:/var/lib/postgresql/data

volumes:
  data:
  postgres:
