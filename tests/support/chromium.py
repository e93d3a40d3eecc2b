import shutil

OTHER_NAME = "pegwise.test"


def launch_options():
    """Chromium on PATH if there is one, else Playwright's own. It asks nothing of the network."""
    path = shutil.which("chromium") or shutil.which("chromium-browser")
    quiet = [
        "--disable-gpu",
        "--disable-quic",
        "--disable-background-networking",
        "--disable-component-update",
    ]
    names = f"--host-resolver-rules=MAP {OTHER_NAME} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
    return {"executable_path": path, "args": [*quiet, "--disable-sync", "--no-proxy-server", names]}
