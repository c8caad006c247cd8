"""Prints compile_commands.json, for clangd: the files named, with the flags in $FLAGS."""

import json
import os
import sys

json.dump([{"directory": os.getcwd(), "file": name, "command": f"cc {os.environ['FLAGS']} {name}"}
           for name in sys.argv[1:]], sys.stdout, indent=1)
