"""The examples, and the `python` blocks of the README and docs/.

The blocks of a page run in order, in one namespace, in an empty folder. A block that cannot run by itself has
`<!-- not run -->` on the line above it, and is only checked for syntax.
"""

import re
import textwrap
from importlib.util import find_spec

import pytest

from tests.support import ROOT, run_python

BLOCK = re.compile(
    r"(?P<skip><!-- not run -->\s*?\n)?^(?P<indent> *)```python\n(?P<code>.*?)^(?P=indent)```",
    re.DOTALL | re.MULTILINE,
)
PAGES = [
    page
    for page in (ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md")))
    if "```python" in page.read_text(encoding="utf-8")
]
EXAMPLES = ROOT / "examples"
WITHOUT_TORCH = [
    path
    for path in sorted(EXAMPLES.glob("*.py"))
    if not re.search(r"^(import|from) torch\b", path.read_text(encoding="utf-8"), re.MULTILINE)
]


def script_of(text):
    """A page's blocks as one program, each on the lines that it has in the page."""
    script = ""
    for block in BLOCK.finditer(text):
        code = textwrap.dedent(block["code"])
        compile(code, "a block", "exec")
        if not block["skip"]:
            script += "\n" * (text.count("\n", 0, block.start("code")) - script.count("\n")) + code
    return script


def run_script(path, *arguments, folder):
    done = run_python(path, *arguments, check=False, cwd=folder, encoding="utf-8")
    assert done.returncode == 0, done.stderr
    return done.stdout


def test_a_script_has_each_block_that_is_not_marked_on_its_own_lines():
    page = "```python\na\n```\n<!-- not run -->\n```python\nb\n```\n"
    page += "```sh\nc\n```\n- so:\n  ```python\n  d\n  ```\n"
    assert {line: code for line, code in enumerate(script_of(page).splitlines(), 1) if code} == {
        2: "a",
        13: "d",
    }
    with pytest.raises(SyntaxError):
        script_of("<!-- not run -->\n```python\nb c\n```\n")


@pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))
def test_the_code_of_a_page_runs(page, tmp_path):
    script = tmp_path / "page.py"
    script.write_text(script_of(page.read_text(encoding="utf-8")), encoding="utf-8")
    run_script(script, folder=tmp_path)


@pytest.mark.parametrize("example", WITHOUT_TORCH, ids=lambda example: example.name)
def test_an_example_runs(example, tmp_path):
    assert run_script(example, folder=tmp_path).strip()


@pytest.mark.skipif(not find_spec("sb3_contrib"), reason="sb3-contrib, which needs PyTorch, is not installed")
def test_maskable_ppo_trains_without_an_illegal_action(tmp_path):
    printed = run_script(EXAMPLES / "maskable_ppo.py", "--steps", "2048", "--games", "16", folder=tmp_path)
    assert "Mean return after 2,048 steps" in printed


@pytest.mark.skipif(not find_spec("torch"), reason="PyTorch is not installed")
def test_ppo_plays_whole_games_and_learns_from_them(tmp_path):
    printed = run_script(EXAMPLES / "ppo.py", "--updates", "4", "--games", "16", folder=tmp_path)
    assert re.fullmatch(r"Update 4: \d+\.\d% in \d+ games with greedy\.\n", printed)
