import os
import shutil

import pytest

from tests.support import ROOT, run_python


@pytest.fixture(scope="session")
def kuhn_installed(tmp_path_factory):
    """A folder into which pip has built and installed the example, from a copy outside the repository."""
    folder = tmp_path_factory.mktemp("kuhn")
    shutil.copytree(ROOT / "examples/kuhn", folder / "source")
    flags = "--no-build-isolation", "--no-deps", "--no-index", "--target", folder / "installed"
    run_python("-m", "pip", "install", *flags, folder / "source")
    return folder / "installed"


@pytest.fixture
def outside(kuhn_installed, tmp_path):
    """Options for a process that finds Kuhn poker, and whatever else is put in `tmp_path`."""
    path = os.pathsep.join(filter(None, [str(kuhn_installed), str(tmp_path), os.environ.get("PYTHONPATH")]))
    return {"env": {**os.environ, "PYTHONPATH": path}, "cwd": tmp_path}


@pytest.fixture
def plug_in(tmp_path):
    """Installs a package of one module, whose class `Game` claims an id."""

    def install(package, game, source):
        (tmp_path / f"{package}.py").write_text(source, encoding="utf-8")
        info = tmp_path / f"{package}-1.dist-info"
        info.mkdir()
        (info / "METADATA").write_text(f"Metadata-Version: 2.1\nName: {package}\nVersion: 1\n")
        (info / "entry_points.txt").write_text(f"[overhand.games]\n{game} = {package}:Game\n")

    return install
