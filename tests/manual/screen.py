"""A display of a page's own, and the eyes and hand of someone who sits at it."""

import subprocess


class Screen:
    def __init__(self, folder, stack):
        """`stack` closes it."""
        folder.mkdir()
        self.pixels = folder / "Xvfb_screen0"
        server = stack.enter_context(subprocess.Popen(
            ["Xvfb", "-displayfd", "1", "-screen", "0", "1280x720x24", "-fbdir", folder, "-nolisten", "tcp", "-noreset"],
            stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True))
        stack.callback(server.terminate)
        self.display = f":{int(server.stdout.readline())}"

    def shows_picture(self):
        """A blank window has few colours, and a game that is loading is mostly black."""
        past_header = memoryview(self.pixels.read_bytes())[4096:].cast("I")
        colours = [pixel & 0xFFFFFF for pixel in past_header[::97]]
        return len(set(colours)) > 16 and colours.count(0) < len(colours) / 2

    def xdotool(self, *words):
        return subprocess.run(["env", f"DISPLAY={self.display}", "xdotool", *words], capture_output=True, check=False)

    def shows_title_screen(self):
        return self.xdotool("search", "--name", ", ready$").returncode == 0

    def shows_fight(self):
        return self.shows_picture() and self.xdotool("search", "--name", ", fighting$").returncode == 0

    def press_enter(self):
        self.xdotool("key", "Return")
