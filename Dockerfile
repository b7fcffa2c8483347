FROM python:3.13-slim

WORKDIR /source
COPY pyproject.toml README.md LICENSE NOTICES.md ./
COPY campaign campaign
COPY rules rules
COPY static static
COPY templates templates
RUN pip install --no-cache-dir . \
    && useradd --create-home --uid 1000 tenfoot \
    && install --directory --owner tenfoot /data

USER tenfoot
WORKDIR /data
ENV TENFOOT_DATA_DIR=/data PYTHONUNBUFFERED=1
VOLUME /data
EXPOSE 8000
HEALTHCHECK --interval=15s --start-period=60s \
    CMD ["python", "-c", "import urllib.request as u; u.urlopen('http://127.0.0.1:8000/health', timeout=10)"]
CMD ["tenfoot", "serve", "--host", "0.0.0.0"]
