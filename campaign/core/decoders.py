"""Scripts that decode uploads, each in a process of its own, which a bad file may crash."""

import logging
import subprocess
import sys
from dataclasses import dataclass, field
from pathlib import Path
from threading import Lock

logger = logging.getLogger(__name__)


class Undecodable(Exception):
    pass


class TooSlow(Undecodable):
    pass


@dataclass(frozen=True)
class Decoder:
    script: Path
    most_seconds: int
    # However many files arrive together, they need the memory of one.
    one_at_a_time: Lock = field(default_factory=Lock)

    def ask(self, data: bytes, *arguments: str) -> bytes:
        command = [sys.executable, "-P", str(self.script), *arguments]
        try:
            with self.one_at_a_time:
                return subprocess.run(
                    command, input=data, capture_output=True, timeout=self.most_seconds, check=True
                ).stdout
        except subprocess.TimeoutExpired as error:
            raise TooSlow from error
        except subprocess.CalledProcessError as error:
            logger.info("%s could not read a file: %s", self.script.name, error.stderr)
            raise Undecodable from error
