#!/usr/bin/env python3
"""Run Bedroll from this checkout. Each command first installs whatever it lacks.

python3 run.py               open the window
python3 run.py ARGS...       the same as `bedroll ARGS...`
python3 run.py test [ARGS]   run the tests, with or without a display; ARGS go to pytest
python3 run.py lint          run ruff, mypy and the import rules
python3 run.py bench [ARGS]  run the benchmark, on Linux
"""

import importlib.util
import os
import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path

if sys.version_info < (3, 11):  # noqa: UP036
    sys.exit(f"Bedroll needs Python 3.11 or later, and this is {sys.version.split()[0]}.")

if sysconfig.get_platform() == "win-arm64":
    sys.exit("On Windows on Arm, install an x64 Python: uharfbuzz has no build for this one.")

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
SOURCES = ("core", "gui", "resources", "packaging/src")
PDF_TOOLS = {"pdftotext": "poppler-utils", "qpdf": "qpdf"}
TEST_TOOLS = PDF_TOOLS | {
    "chromium": "chromium",
    "WebKitWebDriver": "webkit2gtk-driver",
    "xvfb-run": "xvfb",
    "xauth": "xauth",
    "pdftk": "pdftk-java",
    "mutool": "mupdf-tools",
    "javac": "default-jdk-headless",
}
TEST_FILES = {"/usr/share/java/pdfbox2.jar": "libpdfbox2-java"}
# Playwright's own Node.js links to the first. The second fills in forms as Evince does.
TEST_LIBRARIES = {"libatomic.so.1": "libatomic1", "libpoppler-glib.so.8": "libpoppler-glib8"}

_spec = importlib.util.spec_from_file_location(
    "system", ROOT / "gui" / "startup" / "system_check.py"
)
system = importlib.util.module_from_spec(_spec)
_spec.loader.exec_module(system)


def program(venv: Path, name: str) -> Path:
    return venv / "Scripts" / f"{name}.exe" if os.name == "nt" else venv / "bin" / name


def run(*command: object, **options: object) -> None:
    """Run a step. If it fails, so do we: it has said why."""
    if code := subprocess.run([str(word) for word in command], **options).returncode:
        sys.exit(code)


def missing_programs(programs: dict[str, str]) -> list[str]:
    """The Debian packages of those programs that are not on the path."""
    return [package for name, package in programs.items() if not shutil.which(name)]


def install_packages(packages: list[str]) -> bool:
    """Whether these Debian packages are now there. sudo asks for a password only on a terminal."""
    if not packages:
        return True
    if sys.platform != "linux" or not shutil.which("apt-get"):
        return False
    if os.geteuid() != 0 and not shutil.which("sudo"):
        return False
    apt = ["env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq", "-oDPkg::Lock::Timeout=120"]
    print(f"Installing system packages: {' '.join(packages)}", file=sys.stderr)
    if os.geteuid() != 0:
        sudo = ["sudo"] if os.isatty(0) else ["sudo", "--non-interactive"]
        if subprocess.run([*sudo, "true"]).returncode:
            return False
        apt = sudo + apt
    # One unreachable source fails the update, though the others may hold all that we need.
    subprocess.run([*apt, "update"], stdout=subprocess.DEVNULL)
    command = [*apt, "install", "--yes", "--no-install-recommends", *packages]
    return subprocess.run(command, stdout=subprocess.DEVNULL).returncode == 0


def require_packages(packages: list[str]) -> None:
    """Install Debian packages if we may. Otherwise exit with the line to run."""
    if not install_packages(packages):
        sys.exit(system.how_to_install(packages))


def require_venv() -> None:
    """Debian ships this part of Python separately."""
    if not importlib.util.find_spec("ensurepip"):
        require_packages([f"python3.{sys.version_info.minor}-venv"])


def make_venv(venv: Path) -> None:
    """A virtual environment, made afresh if it was left half made, moved or by another Python."""
    origin = f"{venv}\n{sys.base_prefix}\n{sys.version_info[:2]}"
    stamp = venv / "made-by"
    if _holds(stamp, origin) and program(venv, "python").exists():
        return
    require_venv()
    run(sys.executable, "-m", "venv", "--clear", venv)
    stamp.write_text(origin, encoding="utf-8")


def install(venv: Path, extra: str = "", *, editable: bool = True) -> bool:
    """Put Bedroll and one of its extras in `venv`. Says whether there was anything to do.

    An editable install needs the checkout's symbolic links. Without them, as in most Windows
    clones, the sources are copied in, and copied again whenever they change.
    """
    make_venv(venv)
    editable = editable and (ROOT / "packaging/src/bedroll/core").is_dir()
    state = (ROOT / "pyproject.toml").read_text(encoding="utf-8")
    if not editable:
        state += _source_times()
    stamp = venv / f"installed-{extra or 'bedroll'}"
    if _holds(stamp, state):
        return False
    print(f"Setting up {venv}. The first time takes a minute or two.", file=sys.stderr)
    target = [*(["--editable"] if editable else []), f".[{extra}]" if extra else "."]
    pip = [program(venv, "python"), "-m", "pip", "--disable-pip-version-check"]
    run(*pip, "install", "--quiet", *target, cwd=ROOT, stdout=sys.stderr)
    if editable:
        # pip compiles only what it copies.
        run(program(venv, "python"), "-m", "compileall", "-q", *SOURCES, cwd=ROOT)
    stamp.write_text(state, encoding="utf-8")
    return True


def _holds(stamp: Path, text: str) -> bool:
    return stamp.is_file() and stamp.read_text(encoding="utf-8") == text


def _source_times() -> str:
    files = (path for folder in SOURCES for path in sorted((ROOT / folder).rglob("*")))
    return "\n".join(
        f"{path} {path.stat().st_mtime_ns}"
        for path in files
        if path.is_file() and path.suffix != ".pyc"
    )


def test(arguments: list[str]) -> None:
    if sys.platform == "linux":
        libraries = system.missing(system.QT | TEST_LIBRARIES)
        files = [package for path, package in TEST_FILES.items() if not Path(path).exists()]
        require_packages(libraries + missing_programs(TEST_TOOLS) + files)
    install(VENV, "test")
    run(program(VENV, "python"), "-m", "pytest", *(arguments or ["-n", "auto"]), cwd=ROOT)


def lint() -> None:
    install(VENV, "lint")
    for name, *arguments in (
        ["ruff", "check"],
        ["ruff", "format", "--check"],
        ["mypy"],
        ["lint-imports"],
    ):
        run(program(VENV, name), *arguments, cwd=ROOT)


def bench(arguments: list[str]) -> None:
    programs = {"Xvfb": "xvfb", "xauth": "xauth", "pdftk": "pdftk-java", "chromium": "chromium"}
    libraries = system.missing(system.QT | system.X11 | TEST_LIBRARIES)
    require_packages(libraries + missing_programs(programs))
    install(VENV, "test")
    run(program(VENV, "python"), ROOT / "scripts" / "benchmark", *arguments)


def launch(arguments: list[str]) -> None:
    """If a library of the window's can't be installed, Bedroll says so. Printing is tried once."""
    is_new = install(VENV)
    if sys.platform == "linux" and all(map(os.path.isfile, arguments)):
        libraries = system.needed_for_window() | (system.PRINTING if is_new else {})
        install_packages(system.missing(libraries))
    bedroll = program(VENV, "bedroll")
    if os.name == "posix":
        os.execv(bedroll, [bedroll, *arguments])
    run(bedroll, *arguments)


def main(arguments: list[str]) -> None:
    # Containers often set this, and sources changed since set-up would be compiled at every start.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    if arguments[:1] == ["test"]:
        test(arguments[1:])
    elif arguments[:1] == ["bench"]:
        bench(arguments[1:])
    elif arguments == ["lint"]:
        lint()
    else:
        launch(arguments)


if __name__ == "__main__":
    try:
        main(sys.argv[1:])
    except KeyboardInterrupt:
        sys.exit(130)
