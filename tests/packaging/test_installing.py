"""Installing as a newcomer does. Each test works on a copy of the clone, and most need PyPI and the npm registry."""

import os
import re
import shutil
import subprocess
import sys
import tarfile
import zipfile
from pathlib import Path

import pytest

from tests.support.servers import fetch, free_port, pegwise, serving

pytestmark = pytest.mark.slow

ROOT = Path(__file__).parents[2]
STATIC = "src/pegwise/web/static"
PIP = [sys.executable, "-m", "pip"]
INSTALL = [*PIP, "install", "--no-deps", "--no-compile", "--target"]
BUILD = [sys.executable, "-m", "build", "--no-isolation", "--outdir"]
BUILD_CLIENT = [sys.executable, "tools/build_client.py"]


def run(command, **options):
    return subprocess.run(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True, **options)


def succeed(command, **options):
    done = run(command, **options)
    assert done.returncode == 0, done.stdout
    return done.stdout


def copy_of_the_source(folder):
    """As a new clone would be, but with the changes that are not yet committed."""
    names = succeed(["git", "ls-files", "-z", "--cached", "--others", "--exclude-standard"], cwd=ROOT).split("\0")
    for name in names:
        if (ROOT / name).is_file():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, folder / name)
    return folder


@pytest.fixture
def source(tmp_path):
    return copy_of_the_source(tmp_path / "source")


@pytest.fixture
def newcomer(tmp_path):
    """An environment with an empty home, no setting for Deno or Node, and only git and its shell on PATH."""
    home, programs = tmp_path / "home", tmp_path / "bin"
    home.mkdir()
    programs.mkdir()
    for name in ("git", "git-upload-pack", "sh", "uname"):
        (programs / name).symlink_to(shutil.which(name))
    kept = {name: value for name, value in os.environ.items() if not name.startswith(("DENO_", "NODE_", "XDG_"))}
    return kept | {"HOME": str(home), "PATH": str(programs)}


@pytest.fixture
def without_npm(newcomer):
    return newcomer | {"NPM_CONFIG_REGISTRY": f"http://127.0.0.1:{free_port()}"}


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    """A folder with the sdist and a wheel, each made straight from the source."""
    folder = tmp_path_factory.mktemp("built")
    succeed([*BUILD, folder, "--sdist", "--wheel", copy_of_the_source(folder / "source")])
    return folder


def assert_serves_the_clones_site(installed):
    outside = {"PYTHONPATH": str(installed)}
    where = succeed([sys.executable, "-c", "import pegwise; print(pegwise.__file__)"], env=os.environ | outside)
    assert where.startswith(str(installed))
    with serving(env=outside, cwd=installed) as theirs, serving() as ours:
        for path in ("/mastermind", "/learn/strategy"):
            # A page names its files by a hash of them all, so equal pages have equal scripts and styles.
            pages = [fetch(server.url + path).replace(server.url, "") for server in (theirs, ours)]
            assert len({re.sub(r'data-page="[^"]*"', "", page) for page in pages}) == 1


def test_the_wheel_and_the_sdist_carry_the_client_and_its_licences(built):
    with zipfile.ZipFile(next(built.glob("*-py3-none-any.whl"))) as wheel:
        in_wheel = {f"src/{name}" for name in wheel.namelist()}
    with tarfile.open(next(built.glob("*.tar.gz"))) as sdist:
        in_sdist = {name.partition("/")[2] for name in sdist.getnames()}
    wanted = {f"{STATIC}/{name}" for name in ("js/shared.js", "js/shared.js.br", "js/licences.txt", "css/site.css")}
    assert wanted <= in_wheel & in_sdist
    assert [name for name in in_wheel | in_sdist if "node_modules" in name] == []


@pytest.mark.parametrize("pattern", ["*.whl", "*.tar.gz"])
def test_a_release_installs_with_no_npm_registry_and_no_deno(built, pattern, without_npm, tmp_path):
    said = succeed([*INSTALL, tmp_path / "installed", "--verbose", next(built.glob(pattern))], env=without_npm)
    assert "deno==" not in said
    assert_serves_the_clones_site(tmp_path / "installed")


def test_a_git_url_installs_with_no_node_and_an_empty_home(source, newcomer, tmp_path):
    author = ["-c", "user.name=Test", "-c", "user.email=test@pegwise.test"]
    for step in (["init"], ["add", "."], [*author, "commit", "--message", "Copy"]):
        succeed(["git", *step], cwd=source, env=newcomer)
    succeed([*INSTALL, tmp_path / "installed", f"git+{source.as_uri()}"], env=newcomer)
    assert_serves_the_clones_site(tmp_path / "installed")


def test_an_editable_install_builds_in_place_and_fetches_nothing_for_the_checks(source, newcomer, tmp_path):
    succeed([sys.executable, "-m", "venv", "--without-pip", tmp_path / "venv"])
    succeed([*PIP, "--python", tmp_path / "venv", "install", "--no-deps", "--editable", source], env=newcomer)
    assert_serves_the_clones_site(source / "src")
    fetched = {path.name.rpartition("@")[0] for path in (source / "node_modules/.deno").iterdir()}
    assert "preact" in fetched
    assert fetched & {"typescript", "openapi-typescript", "fast-check", "fake-indexeddb"} == set()
    assert (source / "deno.lock").read_bytes() == (ROOT / "deno.lock").read_bytes()


def test_one_sentence_says_that_the_packages_cannot_be_fetched(source, without_npm, tmp_path):
    (sentence,) = run(BUILD_CLIENT, cwd=source, env=without_npm).stdout.splitlines()
    assert sentence.startswith("Pegwise could not fetch") and "Connection refused" in sentence
    done = run([*INSTALL, tmp_path / "installed", source], env=without_npm)
    assert done.returncode != 0
    assert "Pegwise could not fetch" in done.stdout and "Traceback" not in done.stdout


@pytest.mark.parametrize(
    ("old", "new", "complaint"),
    [
        ('"sha512-', '"sha512-AAAA', "checksum"),
        (r'.*"npm:preact@.*\n', "", "does not match deno.json"),
    ],
    ids=["another checksum", "a package that is not locked"],
)
def test_the_build_honours_the_lock(source, newcomer, old, new, complaint):
    lock = source / "deno.lock"
    lock.write_text(re.sub(old, new, lock.read_text()))
    done = run(BUILD_CLIENT, cwd=source, env=newcomer)
    assert done.returncode != 0 and complaint in done.stdout


def test_a_second_build_takes_in_a_change_and_a_failed_one_leaves_the_last(source):
    succeed(BUILD_CLIENT, cwd=source)
    stale, sheet = source / STATIC / "js/stale.js", source / STATIC / "css/paper.css"
    stale.touch()
    (source / "client/styles/paper.css").write_text(".changed { top: 0 }")
    succeed(BUILD_CLIENT, cwd=source)
    assert (sheet.read_text(), stale.exists()) == (".changed{top:0}\n", False)
    (source / "client/styles/paper.css").write_text('@import "./missing.css";')
    done = run(BUILD_CLIENT, cwd=source)
    assert done.returncode != 0 and "missing.css" in done.stdout
    assert sheet.read_text() == ".changed{top:0}\n"


def test_a_server_with_no_built_client_says_so(source):
    done = pegwise("serve", "--no-open", "--port", 0, env={"PYTHONPATH": str(source / "src")})
    assert (done.returncode, done.stdout) == (2, "")
    assert done.stderr.startswith("Error: The browser client is not built") and "Traceback" not in done.stderr
