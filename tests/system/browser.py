"""Headless Chromium, driven through its DevTools pipe."""

import json
import os
import subprocess

CHROMIUM = [
    "chromium", "--headless", "--disable-gpu", "--disable-quic",
    "--no-first-run", "--disable-background-networking",
    "--disable-component-update", "--disable-sync",
] + (["--no-sandbox"] if os.geteuid() == 0 else [])


class Browser:
    """One narrow window. What it downloads goes into the folder."""

    def __init__(self, folder):
        # Chromium reads descriptor 3 and writes descriptor 4.
        self.process = subprocess.Popen(
            ["sh", "-c", 'exec "$@" 3<&0 4>&1 </dev/null >/dev/null', "sh", *CHROMIUM,
             "--remote-debugging-pipe", f"--user-data-dir={folder / 'profile'}",
             "--window-size=500,800"],
            stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL)
        self.unread = b""
        self.events = []
        self.session = {}
        self.call("Browser.setDownloadBehavior", behavior="allow", downloadPath=str(folder),
                  eventsEnabled=True)
        target = self.call("Target.createTarget", url="about:blank")
        self.session = self.call("Target.attachToTarget", flatten=True, **target)
        self.call("Page.enable")

    def close(self):
        self.session = {}
        self.call("Browser.close")
        self.process.communicate()

    def receive(self):
        while b"\0" not in self.unread:
            more = self.process.stdout.read1()
            if not more:
                raise EOFError("Chromium has ended")
            self.unread += more
        message, self.unread = self.unread.split(b"\0", 1)
        return json.loads(message)

    def call(self, method, **params):
        request = {"id": 1, "method": method, "params": params, **self.session}
        self.process.stdin.write(json.dumps(request).encode() + b"\0")
        self.process.stdin.flush()
        while "id" not in (message := self.receive()):
            self.events.append(message)
        return message["result"]

    def await_event(self, method):
        while (event := self.events.pop(0) if self.events else self.receive())["method"] != method:
            pass
        return event["params"]

    def open(self, path):
        self.events.clear()
        self.call("Page.navigate", url=path.as_uri())
        self.await_event("Page.loadEventFired")

    def evaluate(self, body):
        """Runs the body of a function, as if a user had clicked."""
        script = f"""{{
            const all = query => [...document.querySelectorAll(query)];
            const text = query => all(query)[0].textContent;
            (() => {{ {body} }})(); }}"""
        result = self.call("Runtime.evaluate", expression=script, returnByValue=True,
                           userGesture=True)
        if "exceptionDetails" in result:
            raise RuntimeError(result["result"]["description"])
        return result["result"].get("value")

    def download(self, body):
        """The name of the file that this script makes the browser save."""
        self.evaluate(body)
        name = self.await_event("Browser.downloadWillBegin")["suggestedFilename"]
        while (state := self.await_event("Browser.downloadProgress")["state"]) == "inProgress":
            pass
        if state != "completed":
            raise RuntimeError(f"the download of {name} was {state}")
        return name
