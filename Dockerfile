FROM python:3.13-slim

WORKDIR /source
COPY pyproject.toml README.md ./
COPY campaign campaign
COPY rules rules
COPY static static
COPY templates templates
RUN pip install --no-cache-dir . \
    && useradd --create-home tenfoot \
    && install --directory --owner tenfoot /data

USER tenfoot
WORKDIR /data
ENV TENFOOT_DATA_DIR=/data PYTHONUNBUFFERED=1
VOLUME /data
EXPOSE 8000
CMD ["tenfoot", "serve", "--host", "0.0.0.0"]
