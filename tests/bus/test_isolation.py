import os
import subprocess
import sys
from functools import partial

import psutil
import pytest

from support.broker import eventually
from texminer.bus.isolation import HandlerLostError, Isolated
from texminer.errors import TexminerError, UsageError
from texminer.text.limits import Limits


def isolated(function, seconds=60):
    return Isolated(partial(partial, function), seconds=seconds, megabytes=300)


@pytest.mark.parametrize(
    ("code", "error", "seconds"),
    [
        ("__import__('os')._exit(3)", "crashed", 60),
        ("__import__('re').fullmatch('(a+)+b', 'a' * 64)", "timed-out", 0.5),
        ("[b'x' * 10**7 for _ in iter(int, 1)]", "out-of-memory", 60),
    ],
)
def test_a_bad_call_fails_alone(code, error, seconds):
    child = isolated(eval, seconds)
    with pytest.raises(HandlerLostError) as caught:
        child.call(code)
    assert caught.value.code == error
    assert child.call("print('noise') or 6 * 7") == 42
    child.close()


def test_errors_cross_with_their_codes():
    child = isolated(Limits(max_words=1).check_words)
    with pytest.raises(TexminerError, match="max_words") as caught:
        child.call(2)
    assert caught.value.code == "too-large"
    child.close()


def test_a_factory_that_refuses_leaves_no_child():
    from texminer.bus.options import Options

    child = Isolated(partial(Options.parse, {"words": 0}), seconds=60, megabytes=300)
    with pytest.raises(UsageError):
        child.start()
    assert child.resident_bytes() == 0


def test_a_busy_child_does_not_outlive_a_killed_parent():
    script = (
        "from functools import partial; from texminer.bus.isolation import Isolated;"
        "child = Isolated(partial(partial, exec), seconds=600, megabytes=300);"
        "child.call('import os, time; os.write(2, b\"%d\\\\n\" % os.getpid()); time.sleep(600)')"
    )
    with subprocess.Popen([sys.executable, "-c", script], stderr=subprocess.PIPE) as parent:
        child = psutil.Process(int(parent.stderr.readline()))
        assert child.pid not in (parent.pid, os.getpid())
        parent.kill()
    eventually(lambda: not child.is_running() or child.status() == psutil.STATUS_ZOMBIE)
