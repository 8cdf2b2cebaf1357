"""Runs a whole Python program under `-S`, since finding the site packages can take longer than it.

With no arguments it only compiles the program, and prints what a later run is to be given: the
interpreter, and then each folder of the module path.
"""

import site
import sys

with open("solution.py", encoding="utf-8") as file:
    code = compile(file.read(), "solution.py", "exec")

if len(sys.argv) == 1:
    print(sys.executable, *sys.path[1:], sep="\n")
else:
    sys.path[:], sys.argv[:] = sys.argv[1:], ["solution.py"]
    site.setquit()
    program = sys.modules["__main__"] = type(sys)("__main__")
    program.__file__ = "solution.py"
    exec(code, vars(program))  # noqa: S102
