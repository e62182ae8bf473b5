"""Workers on other machines, through dask.distributed: the optional extra `cluster`."""

import _thread
import logging
import sys
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import Executor, Future
from contextlib import contextmanager
from typing import Any

from dawnhold.engine.errors import DawnholdError, OptionError
from dawnhold.simulation.fingerprint import rules_fingerprint
from dawnhold.simulation.running import Workers

PATIENCE = 10
"""Seconds to wait for the scheduler, and then for its first worker."""
_REMEDY = "Install this Dawnhold there, and start the worker again."
_INSTALL = 'Install the extra `cluster`: in Dawnhold\'s folder, run pip install ".[cluster]"'
_NOT_IN_DOWNLOAD = (
    "This download does not have it. Use --jobs for this computer's cores,"
    " or run Dawnhold from its source."
)


class _Checking(Executor):
    """Checks the worker's rules before each job, since a worker may join in the middle of a run."""

    def __init__(self, executor: Executor) -> None:
        self._executor = executor

    def submit(self, job: Callable[..., Any], /, *arguments: Any, **keywords: Any) -> Future[Any]:
        return self._executor.submit(_if_alike, rules_fingerprint(), job, *arguments, **keywords)


def _if_alike(fingerprint: str, job: Callable[..., Any], *arguments: Any, **keywords: Any) -> Any:
    if rules_fingerprint() != fingerprint:
        raise DawnholdError(f"A worker with other rules code has joined the cluster. {_REMEDY}")
    return job(*arguments, **keywords)


@contextmanager
def cluster_workers(address: str) -> Iterator[Workers]:
    """Connect to a scheduler's workers. Leaving cancels the games that they have not begun."""
    try:
        import distributed
    except ImportError:
        remedy = _NOT_IN_DOWNLOAD if getattr(sys, "frozen", False) else _INSTALL
        raise DawnholdError(f"--cluster needs dask.distributed. {remedy}") from None
    with _no_logs(), _no_lost_interrupts(), _connect(distributed, address) as client:
        try:
            _check_workers(client, address)
            yield Workers(
                _Checking(client.get_executor(pure=False)), sum(client.nthreads().values())
            )
        except distributed.KilledWorker:
            raise DawnholdError(f"The workers at {address} keep dying.") from None
        except (OSError, distributed.client.ClosedClientError):
            raise DawnholdError(f"The cluster at {address} has stopped answering.") from None


@contextmanager
def _no_logs() -> Iterator[None]:
    """Silence logging, since dask logs a traceback for each error that is worded here."""
    logging.disable()
    try:
        yield
    finally:
        logging.disable(logging.NOTSET)


@contextmanager
def _no_lost_interrupts() -> Iterator[None]:
    """Send a Ctrl-C again if Python drops it in a `__del__`, such as a dask future's."""
    usual = sys.unraisablehook

    def hook(lost: Any) -> None:
        if lost.exc_type is KeyboardInterrupt:
            threading.Timer(0.05, _thread.interrupt_main).start()
        else:
            usual(lost)

    sys.unraisablehook = hook
    try:
        yield
    finally:
        sys.unraisablehook = usual


def _connect(distributed: Any, address: str) -> Any:
    try:
        distributed.comm.get_address_host(address)
        return distributed.Client(address, timeout=PATIENCE, set_as_default=False)
    except (ValueError, TypeError):
        example = "tcp://127.0.0.1:8786"
        raise OptionError(f'--cluster: "{address}" is not an address like {example}.') from None
    except (OSError, RuntimeError):
        raise DawnholdError(f"No dask scheduler answers at {address}.") from None


def _check_workers(client: Any, address: str) -> None:
    """Require workers with our rules code, since any other may play the same seeds differently."""
    try:
        client.wait_for_workers(1, timeout=PATIENCE)
    except TimeoutError:
        raise DawnholdError(f"The scheduler at {address} has no workers.") from None
    for worker, theirs in client.run(rules_fingerprint, on_error="return").items():
        if theirs != rules_fingerprint():
            found = "other rules code" if isinstance(theirs, str) else "no Dawnhold, or an old one"
            raise DawnholdError(f"The worker at {worker} has {found}. {_REMEDY}")
