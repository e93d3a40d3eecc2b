import shutil

OTHER_NAME = "pegwise.test"
_SEEDED_RANDOM = """{
  let seed = 20260310;
  Math.random = () => (seed = seed * 48271 % 2147483647) / 2147483647;
}"""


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


def seed_secrets(context):
    """Every page draws the same secrets and hints on every run. The generator is Park and Miller's."""
    context.add_init_script(_SEEDED_RANDOM)
