"""Workers on other machines, through dask.distributed: the optional extra `cluster`."""

import _thread
import logging
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.metadata import version
from typing import Any

from dawnhold.engine.errors import DawnholdError, OptionError
from dawnhold.simulation.running import Workers

PATIENCE = 10
"""Seconds to wait for the scheduler, and then for its first worker."""


@contextmanager
def cluster_workers(address: str) -> Iterator[Workers]:
    """Connect to a scheduler's workers. Leaving cancels the games that they have not begun."""
    try:
        import distributed
    except ImportError:
        raise DawnholdError(
            "--cluster needs dask.distributed. Install the extra `cluster`: in Dawnhold's folder,"
            ' run pip install ".[cluster]"'
        ) from None
    with _no_logs(), _no_lost_interrupts(), _connect(distributed, address) as client:
        try:
            _check_workers(client, address)
            yield Workers(client.get_executor(pure=False), sum(client.nthreads().values()))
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
    """Require workers with our version, since another may play the same seeds differently."""
    try:
        client.wait_for_workers(1, timeout=PATIENCE)
    except TimeoutError:
        raise DawnholdError(f"The scheduler at {address} has no workers.") from None
    ours = version("dawnhold")
    for worker, theirs in client.run(version, "dawnhold", on_error="return").items():
        if theirs != ours:
            found = f"Dawnhold {theirs}" if isinstance(theirs, str) else "no Dawnhold"
            raise DawnholdError(f"The worker at {worker} has {found}. It needs version {ours}.")
