"""Print a contract that has only some paths, and the schemas that those need.

python cut_contract.py openapi.yaml /v1/moves /v1/moves/validate /v1/cube /v1/result > small.yaml
"""

import json
import re
import sys
from pathlib import Path

import yaml

source, *paths = sys.argv[1:]
contract = yaml.safe_load(Path(source).read_bytes())
everything, kept = contract["components"], {}
contract["paths"] = {path: contract["paths"][path] for path in paths}

unread = [contract["paths"]]
while unread:
    for kind, name in re.findall(r'"#/components/(\w+)/(\w+)"', json.dumps(unread.pop())):
        if name not in kept.setdefault(kind, {}):
            kept[kind][name] = everything[kind][name]
            unread.append(kept[kind][name])

yaml.safe_dump(contract | {"components": kept}, sys.stdout, sort_keys=False)
