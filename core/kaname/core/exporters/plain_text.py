"""The clean summary alone."""

from kaname.core.exporters.job import Job


def render(job: Job) -> bytes:
    return f"{job.summary.text}\n".encode(errors="backslashreplace")
