"""Driving a browser that has no driver: its pages ask the test's server for scripts to run."""

import queue
import shutil

from fastapi import Response

from pegwise.web.pages import assets

_POLL = """
(function poll() {
  const script = Object.assign(document.createElement("script"), { src: `/remote?${Math.random()}` });
  script.onload = script.onerror = () => (script.remove(), window.isLeaving || setTimeout(poll, 50));
  document.head.append(script);
})();
"""
_ANSWER = (
    """Promise.resolve(%s).then((value) => fetch("/remote", { method: "POST", body: JSON.stringify(value ?? null) }))"""
)


class Remote:
    def __init__(self, server, folder, monkeypatch):
        monkeypatch.setattr(assets, "_FOLDER", shutil.copytree(assets._FOLDER, folder))
        with (folder / "js/early.js").open("a") as script:
            script.write(_POLL)
        (folder / "js/early.js.br").unlink()  # Else that copy would be sent, without the polling.
        self._asked, self._answers = queue.SimpleQueue(), queue.SimpleQueue()
        server.start(port=server.port)  # With a setting, so that the next test starts a server of its own.
        server.app.add_route("/remote", self._serve, ["GET", "POST"])

    async def _serve(self, request):
        if request.method == "POST":
            self._answers.put(await request.json())
            return Response()
        return Response("" if self._asked.empty() else self._asked.get(), media_type="text/javascript")

    def evaluate(self, expression):
        self._asked.put(_ANSWER % expression)
        return self._answers.get(timeout=60)

    def reload(self):
        """The old page stops asking, since a question that it took would never be answered."""
        self._asked.put("window.isLeaving = true; location.reload()")
