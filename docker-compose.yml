# Settings go in a .env file beside this one: see .env.example.
services:
  tenfoot:
    build: .
    restart: unless-stopped
    command: ["tenfoot", "serve", "--host", "0.0.0.0", "--workers", "${TENFOOT_WORKERS:-1}"]
    ports:
      - "${TENFOOT_PORT:-8000}:8000"
    environment:
      DATABASE_URL: postgres://tenfoot@postgres/tenfoot
      PGPASSFILE: /secrets/pgpass
      TENFOOT_URL: ${TENFOOT_URL:-}
      TENFOOT_CHAT_ORIGIN: ${TENFOOT_CHAT_ORIGIN:-}
    volumes:
      - data:/data
      - secrets:/secrets:ro
    healthcheck:
      test: ["CMD", "python", "-c", "import urllib.request as u; u.urlopen('http://127.0.0.1:8000/health', timeout=10)"]
      interval: 15s
      start_period: 60s
    depends_on:
      postgres:
        condition: service_healthy

  # It publishes no port, so only Tenfoot can reach it.
  postgres:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: tenfoot
      POSTGRES_PASSWORD_FILE: /secrets/password
    volumes:
      - postgres:/var/lib/postgresql/data
      - secrets:/secrets:ro
    healthcheck:
      # Over TCP, because the server that runs during first setup answers on the socket alone.
      test: ["CMD", "pg_isready", "--host", "127.0.0.1", "--username", "tenfoot"]
      interval: 2s
      retries: 30
    depends_on:
      password:
        condition: service_completed_successfully

  # Makes up the database's password, once. Tenfoot runs as user 1000.
  password:
    image: postgres:17
    network_mode: none
    volumes:
      - secrets:/secrets
    entrypoint:
      - sh
      - -ec
      - |
        cd /secrets
        test -s password || od -An -N24 -tx1 /dev/urandom | tr -d ' \n' > password
        echo "*:*:*:tenfoot:$$(cat password)" > pgpass
        chown 1000 pgpass
        chmod 600 pgpass

volumes:
  data:
  postgres:
  secrets:
