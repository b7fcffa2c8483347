services:
  tenfoot:
    build: .
    restart: unless-stopped
    ports:
      - "${TENFOOT_PORT:-8000}:8000"
    environment:
      DATABASE_URL: postgres://tenfoot:${POSTGRES_PASSWORD:-tenfoot}@postgres/tenfoot
    volumes:
      - data:/data
    depends_on:
      postgres:
        condition: service_healthy

  # It publishes no port, so only Tenfoot can reach it.
  postgres:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: tenfoot
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:-tenfoot}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      # Over TCP, because the server that runs during first setup answers on the socket alone.
      test: ["CMD", "pg_isready", "--host", "127.0.0.1", "--username", "tenfoot"]
      interval: 2s
      retries: 30

volumes:
  data:
  postgres:
