FROM python:3.11-slim

COPY . /source
RUN pip install --no-cache-dir --constraint /source/requirements.txt /source \
    && useradd --system --uid 10001 spellseeker \
    && install --directory --owner spellseeker --mode 700 /data

USER spellseeker
WORKDIR /data
VOLUME /data
ENV PYTHONUNBUFFERED=1
HEALTHCHECK --interval=30s --timeout=20s --start-period=5m CMD ["spellseeker", "status"]
ENTRYPOINT ["spellseeker"]
CMD ["run"]
