"""The command line: flags, prompts, progress and messages."""

import gc
import os
import signal
import sys

_INPUT_IS_WRONG, _SOMETHING_ELSE = 2, 1


def main() -> None:
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # so that half-made files are removed
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "1")  # looking for them is slow
    try:
        from travsheet.jobs.pool import collect_garbage_seldom

        collect_garbage_seldom()
        status = status_of(sys.argv[1:])
    except KeyboardInterrupt:
        print("\nStopped. No file was changed.", file=sys.stderr)
        status = _SOMETHING_ELSE
    gc.freeze()  # or Python would sweep every cache as it exits
    sys.exit(status)


def status_of(arguments: list[str]) -> int:
    """Run one command line. The imports wait until here, so that Ctrl-C during them is caught."""
    from travsheet.cli.commands import run
    from travsheet.cli.messages import complain, drop_unwritten_output
    from travsheet.files.errors import UserError
    from travsheet.jobs.pool import WorkerLost

    try:
        return run(arguments)
    except UserError as error:
        complain(*map(str, error.problems))
        return _INPUT_IS_WRONG
    except OSError as error:
        complain(f"{error.filename or 'standard output'}: {error.strerror}")
        drop_unwritten_output()
    except WorkerLost as error:
        complain(str(error))
    except MemoryError:
        complain("out of memory; try fewer characters at a time")
    return _SOMETHING_ELSE
