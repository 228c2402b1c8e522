FROM python:3.11-slim

WORKDIR /src
COPY pyproject.toml constraints.txt README.md LICENSE ./
COPY accounts accounts
COPY games games
COPY smg smg
COPY tasks tasks
RUN pip install --no-cache-dir --constraint constraints.txt '.[massive]' \
    && useradd --system --create-home --home-dir /data smg

USER smg
WORKDIR /data
ENV SMG_DATA_DIR=/data PYTHONUNBUFFERED=1
EXPOSE 8000
CMD ["smg", "serve"]
