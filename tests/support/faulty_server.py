"""`bgrules serve`, in which a job breaks off at the stage that its `X-Fault` header names."""

import pickle
import sys
from io import FileIO
from types import SimpleNamespace

from bgrules.cli import main
from bgrules.server import job_process

ERRORS = {"memory": MemoryError, "unheard of": type("UnheardOf", (Exception,), {})}
ERRORS["no exception"] = type("NoException", (BaseException,), {})
STAGES = [
    "before the job is sent",
    "half of the job is sent",
    "before the answer is read",
    "half of the answer is read",
    "the answer is read",
    "the job process has read the job",
    "the job process has sent half of the answer",
    "the job process answers twice",
]
job = SimpleNamespace(stage=None, error=None)


def note(message):
    job.stage, _, error = message[1].environ.get("HTTP_X_FAULT", "").partition(": ")
    job.error = ERRORS.get(error)


def reach(stage):
    if job.stage == stage:
        raise job.error


class Socket:
    def __init__(self, real):
        self.real, self.makefile, self.close = real, real.makefile, real.close

    def sendall(self, data):
        note(pickle.loads(data))
        reach("before the job is sent")
        self.real.sendall(data[: len(data) // 2])
        reach("half of the job is sent")
        self.real.sendall(data[len(data) // 2 :])


def load(file):
    if isinstance(file.raw, FileIO):  # The job process's end
        note(message := pickle.load(file))
        reach("the job process has read the job")
        return message
    reach("before the answer is read")
    if job.stage == "half of the answer is read":
        file.read(100)
        raise job.error
    message = pickle.load(file)
    reach("the answer is read")
    return message


def dump(message, file):
    data = pickle.dumps(message)
    file.write(data[:100])
    file.flush()
    reach("the job process has sent half of the answer")
    file.write(data[100:] + data * (job.stage == "the job process answers twice"))


def socketpair(real=job_process.socketpair):
    ours, theirs = real()
    return Socket(ours), theirs


if __name__ == "__main__":
    job_process.pickle = SimpleNamespace(dumps=pickle.dumps, dump=dump, load=load)
    job_process.socketpair = socketpair
    main(sys.argv[1:])
