import gc
import multiprocessing
import os
import pty
import signal
import subprocess
import sys
import termios
import threading
import weakref
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from types import SimpleNamespace
from typing import NamedTuple

import pytest

import eatif
from eatif.pipeline.discover import Ref
from eatif.pipeline.workers import Workers, _process_pool
from tests.pipeline.logs import outputs, trajectory, write_json, write_sessions


class Job(NamedTuple):
    name: str
    weight: int = 1


def risky(job):
    if job.name.startswith("dies"):
        os.kill(os.getpid(), signal.SIGKILL)
    if job.name == "raises":
        raise KeyError("flour")
    return job.name


def process_of(job):
    return os.getpid()


def test_a_dead_worker_costs_one_item():
    names = [str(number) for number in range(200)]
    names[3], names[4], names[90], names[199] = "dies", "raises", "dies too", "dies last"
    with Workers({"jobs": 2}) as workers:
        results = list(workers.map(risky, list(map(Job, names))))
    failures = [result for result in results if isinstance(result, eatif.EatifError)]
    assert [result.path if result in failures else result for result in results] == names
    assert [failure.path for failure in failures] == ["dies", "raises", "dies too", "dies last"]
    assert str(failures[0]).startswith("dies: its worker died")
    assert not multiprocessing.active_children()


@pytest.mark.parametrize(("jobs", "weight", "here"), [(None, 1, True), (None, 10**8, False), (2, 1, False)])
def test_workers_start_when_they_pay_or_are_asked_for(monkeypatch, jobs, weight, here):
    monkeypatch.setattr("eatif.pipeline.workers.usable_cores", lambda: 2)
    with Workers({"jobs": jobs}) as workers:
        assert (os.getpid() in workers.map(process_of, [Job("a", weight), Job("b", weight)])) == here


def test_no_jobs_is_a_wrong_call(cli, tmp_path):
    assert cli("convert", tmp_path, "--jobs", 0).status == 2


def test_any_executor_runs_a_batch_and_stays_open(tmp_path):
    write_sessions(tmp_path / "logs", 3)
    with ThreadPoolExecutor(2) as executor:
        assert len(eatif.convert_all(tmp_path / "logs", tmp_path / "out", executor=executor).written) == 3
        assert executor._threads
        assert executor.submit(int).result() == 0


# The command, with a conversion that stalls in the middle of writing log1's output.
STALLING = """
import os, sys, time
from eatif.formats import atif
from eatif.cli.main import main

def chunks(trajectory, indent, whole=atif.json_chunks, **options):
    for chunk in whole(trajectory, indent, **options):
        yield chunk
        if trajectory.session_id.startswith("log1"):
            os.write(1, b"stalled")
            time.sleep(600)

atif.json_chunks = chunks
if hasattr(os, "O_TMPFILE"):
    del os.O_TMPFILE
sys.exit(main())
"""


@pytest.mark.skipif(sys.platform != "linux", reason="only forked workers inherit the stall")
@pytest.mark.parametrize(
    ("jobs", "send", "number"),
    [(1, os.killpg, signal.SIGINT), (2, os.killpg, signal.SIGINT), (2, os.kill, signal.SIGKILL)],
)
def test_an_interruption_leaves_no_partial_file_and_no_process(tmp_path, jobs, send, number):
    write_sessions(tmp_path / "logs", 3)
    command = [sys.executable, "-c", STALLING, "convert", "logs", "--out", "out/", "--jobs", str(jobs)]
    process = subprocess.Popen(
        command,
        cwd=tmp_path,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    )
    assert process.stdout.read(7) == b"stalled"
    send(process.pid, number)
    _, err = process.communicate(timeout=60)  # the pipes close only when the last worker has gone
    assert (process.returncode, err) == (130 if number == signal.SIGINT else -number, b"")
    assert set(os.listdir(tmp_path / "out")) - {".eatif-state"} == set(outputs(tmp_path / "out"))
    assert not list((tmp_path / "out").glob("log1*"))
    assert len(eatif.convert_all(tmp_path / "logs", tmp_path / "out").up_to_date) >= (jobs == 1)
    assert len(outputs(tmp_path / "out")) == 3


def test_a_terminal_gets_a_progress_bar(tmp_path):
    write_sessions(tmp_path, 3)
    screen, terminal = pty.openpty()
    termios.tcsetwinsize(terminal, (24, 80))
    command = [sys.executable, "-m", "eatif", "stats", tmp_path]
    environment = os.environ | {"TQDM_MININTERVAL": "0"}
    subprocess.run(command, stdout=subprocess.DEVNULL, stderr=terminal, check=True, env=environment)
    os.close(terminal)
    shown = b""
    with suppress(OSError), open(screen, "rb", buffering=0) as file:
        while text := file.read(4096):
            shown += text
    assert b"2/3" in shown


@contextmanager
def small_cluster(workers):
    from distributed import LocalCluster

    options = {"host": "127.0.0.1", "dashboard_address": None, "n_workers": workers, "threads_per_worker": 1}
    # The scheduler has a status server even without a dashboard, by default on a fixed port.
    with LocalCluster(**options, scheduler_kwargs={"dashboard": False, "dashboard_address": "127.0.0.1:0"}) as cluster:
        yield cluster


@pytest.fixture(scope="module")
def scheduler():
    with small_cluster(2) as cluster:
        yield cluster.scheduler_address


def test_every_command_runs_on_dask(cli, scheduler, tmp_path):
    write_sessions(tmp_path / "logs", 4)
    write_json(tmp_path / "logs/bad.json", trajectory(steps=[]))
    status, _, err = cli("convert", "logs", "--out", "out/", "--scheduler", scheduler)
    assert (status, len(outputs(tmp_path / "out"))) == (1, 4)
    assert "eatif: logs/bad.json:" in err
    assert cli("validate", "out", "--scheduler", scheduler).status == 0
    assert cli("stats", "out", "--scheduler", scheduler) == cli("stats", "out")
    assert eatif.write_tables("out", "tables", scheduler=scheduler).rows["steps"] == 8


def test_dask_workers_do_the_work(scheduler):
    with Workers({"scheduler": scheduler}) as workers:
        (process,) = workers.map(lambda _: os.getpid(), [Ref(path="", real="", name="")])
    assert process in [child.pid for child in multiprocessing.active_children()]


@pytest.mark.parametrize(
    "damage",
    [
        "import sys; sys.modules['eatif'] = sys.modules['eatif.pipeline.cluster'] = None",
        "import eatif.pipeline.cluster as cluster; cluster.__version__ = '0.0'",
    ],
)
def test_a_dask_worker_without_this_eatif_is_an_error(cli, tmp_path, damage):
    write_sessions(tmp_path, 2)
    with small_cluster(1) as cluster:
        with cluster.get_client() as client:
            client.run(exec, damage, {})
        status, _, err = cli("stats", ".", "--scheduler", cluster.scheduler_address)
    assert status == 1
    assert "each Dask worker needs eatif" in err


def test_a_dask_cluster_without_workers_is_an_error(cli, tmp_path, monkeypatch):
    write_sessions(tmp_path, 2)
    monkeypatch.setattr("eatif.pipeline.cluster._SECONDS_BETWEEN_CHECKS", 0.1)
    monkeypatch.setattr("eatif.pipeline.cluster._SECONDS_WITHOUT_WORKERS", 0)
    with small_cluster(0) as cluster:
        assert "has no worker" in cli("stats", ".", "--scheduler", cluster.scheduler_address).err


def test_a_dask_scheduler_that_goes_is_an_error():
    with small_cluster(0) as cluster, Workers({"scheduler": cluster.scheduler_address}) as workers:
        threading.Timer(0.5, cluster.close).start()
        with pytest.raises(eatif.EatifError, match="has stopped answering"):
            list(workers.map(repr, [Ref(path="", real="", name="")]))


def test_windows_gets_no_more_processes_than_it_can_wait_for(monkeypatch):
    monkeypatch.setattr("eatif.pipeline.workers.sys", SimpleNamespace(platform="win32"))
    monkeypatch.setattr("concurrent.futures.ProcessPoolExecutor", lambda jobs, *_: jobs)
    assert [_process_pool(jobs) for jobs in (8, 128)] == [8, 61]


def test_a_cycle_that_holds_a_log_is_freed_before_the_next_large_one():
    class Reader:
        pass

    readers = weakref.WeakSet()

    def read(_item):
        readers.add(reader := Reader())
        reader.itself = reader
        return len(readers)

    gc.disable()
    try:
        items = [SimpleNamespace(name="log", weight=2**24)] * 3
        assert list(Workers({"jobs": 1}).map(read, items)) == [1, 1, 1]
    finally:
        gc.enable()
