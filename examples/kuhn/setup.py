from setuptools import Extension, setup

import overhand
from overhand.engine import cythonize_games

rules = Extension("overhand_kuhn.rules", ["overhand_kuhn/rules.pyx"], include_dirs=[overhand.get_include()])
setup(ext_modules=cythonize_games([rules]))
