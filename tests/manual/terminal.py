"""Types commands into a shell, in a scratch copy of the checkout and with a display."""

import contextlib
import os
import re
import shutil
import signal
import subprocess
import tempfile
import time

from pages import BUILD, FOLDERS, SOURCE, expect
from screen import Screen

PATIENCE = 900  # seconds; only a hang takes so long, even on a busy machine
PLAY = 0.3  # seconds that a window is left open once it has drawn


def copy_checkout(folder):
    """What no command writes is only linked. `./dev` works on the real build."""
    (folder / "build").mkdir(parents=True)
    for path in SOURCE.iterdir():
        if path.name in ("bench", "src", "tests"):
            (folder / path.name).symlink_to(path)
        elif path.name in FOLDERS:
            shutil.copytree(path, folder / path.name)
        elif path.is_file():
            shutil.copy(path, folder)
    for path in BUILD.iterdir():
        if path.is_file() or path.name == "stock":
            (folder / "build" / path.name).symlink_to(path)
    (folder / "dev").write_text('#!/bin/sh\nexec "$CHECKOUT/dev" "$@"\n')


class Job:
    """A command that has been typed."""

    def __init__(self, process, output):
        self.process = process
        self.output = output
        self.deadline = time.monotonic() + PATIENCE

    def said(self):
        return os.pread(self.output.fileno(), 1 << 24, 0).decode(errors="replace")

    def runs_for(self, seconds):
        expect(time.monotonic() < self.deadline, f"it hangs:\n{self.said()}")
        with contextlib.suppress(subprocess.TimeoutExpired):
            self.process.wait(seconds)
        return self.process.returncode is None

    def runs_until(self, condition):
        """False if it ends first."""
        while self.runs_for(0.2):
            if condition():
                return True
        return False

    def finish(self, may_report_faults=False):
        """SDL takes the signal as it does a click on the close button."""
        if self.runs_for(PLAY):
            self.process.terminate()
            self.runs_until(lambda: False)
        status, said = self.process.returncode, self.said()
        is_clean = status == 0 and not re.search(r"(^|\r)(riposte[\w-]*|warning): ", said, re.M)
        expect(is_clean or (may_report_faults and status in (0, 1)), f"status {status}:\n{said}")
        return said

    def kill(self):
        if self.process.poll() is None:
            os.killpg(self.process.pid, signal.SIGKILL)


class Terminal:
    def __init__(self, home, folder, stack):
        """`stack` ends all that it starts."""
        home.mkdir(parents=True)
        self.home, self.folder, self.stack = home, folder, stack
        self.screen = Screen(home / "screen", stack)
        self.environment = {
            **os.environ, "HOME": str(home), "XDG_DATA_HOME": str(home / "data"), "DISPLAY": self.screen.display,
            "PATH": f"{folder}/build:{os.environ['PATH']}", "PKG_CONFIG_PATH": f"{home}/.local/lib/pkgconfig"}

    def start(self, command):
        while self.screen.shows_picture():  # the last command's window is on its way out
            time.sleep(0.05)
        output = self.stack.enter_context(tempfile.TemporaryFile())
        process = self.stack.enter_context(subprocess.Popen(
            ["bash", "-ec", command], cwd=self.folder, env=self.environment, start_new_session=True,
            stdin=subprocess.DEVNULL, stdout=output, stderr=output))
        job = Job(process, output)
        self.stack.callback(job.kill)
        return job

    def run(self, command, may_report_faults=False):
        """Gives what it printed. A window is closed once it has drawn, and a game's once it is past its title."""
        job = self.start(command)
        if job.runs_until(self.screen.shows_picture):
            while self.screen.shows_title_screen() and job.runs_for(0):
                self.screen.press_enter()
                job.runs_for(0.5)
        return job.finish(may_report_faults)

    def run_match(self, host, join):
        """The host gets a second display. It listens on loopback alone, and the guest goes where it says."""
        other = Terminal(self.home / "host", self.folder, self.stack)
        hosting = other.start(f"{host} --bind 127.0.0.1 --port 0")
        invitation = re.compile(r"riposte join (127\.0\.0\.1:\d+) --code (\S+)\n")
        expect(hosting.runs_until(lambda: invitation.search(hosting.said())), f"it ended:\n{hosting.said()}")
        address, code = invitation.search(hosting.said()).groups()
        joining = self.start(re.sub(r"--code \S+", f"--code {code}", re.sub(r"join \S+", f"join {address}", join)))
        met = joining.runs_until(lambda: self.screen.shows_fight() and other.screen.shows_fight())
        expect(met, f"no match began:\n{joining.said()}")
        joining.finish()
        hosting.finish()
