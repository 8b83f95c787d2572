import tomllib

import pytest

from tests.support import ROOT, run_python


@pytest.mark.parametrize(
    ("extra", "library"), [("pettingzoo", "pettingzoo"), ("gymnasium", "gymnasium"), ("openspiel", "pyspiel")]
)
def test_a_missing_library_names_its_extra(extra, library):
    code = f"import sys; sys.modules[{library!r}] = None; import overhand.adapters.{extra}"
    assert (
        f'pip install ".[{extra}]"' in run_python("-c", code, check=False, text=True).stderr.splitlines()[-1]
    )
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    assert extra in project["optional-dependencies"]
