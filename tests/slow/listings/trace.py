"""Watches a listing run, unchanged, and prints its variables as JSON at each step of the search."""

import json
import sys

CONDITIONS = {"column", "diagonal", "anti-diagonal"}
TABLES = ("cols", "diags", "antis", "free")


class Tracer:
    def __init__(self, tags_by_line):
        self.tags_by_line = tags_by_line
        self.last_tags = []
        # The line of the last condition tested. An `or` may end by going back to its first line.
        self.furthest = 0
        self.walked = []
        self.has_returned = False

    def __call__(self, frame, event, result):
        function = frame.f_code.co_name
        if function not in ("solve", "is_safe"):
            return None
        if event == "line":
            self.on_line(frame, self.tags_by_line[frame.f_lineno - 1])
        elif function == "is_safe" and event == "call":
            self.furthest = 0
            self.walked = []
        elif function == "is_safe" and result is False:
            self.report("reject", frame.f_back)
        elif function == "solve" and event == "call" and frame.f_locals["row"]:
            self.report("place", frame)
        elif function == "solve" and event == "return":
            self.has_returned = True
        return self

    def on_line(self, frame, tags):
        values = frame.f_locals
        if "test" in tags:
            self.furthest = 0
        # A walk's `return False` has the tags of its condition, and reads no square.
        if CONDITIONS & set(tags) and tags != self.last_tags:
            self.furthest = max(self.furthest, frame.f_lineno)
            if "board" in frame.f_globals:
                col = values["col" if tags == ["column"] else "c"]
                self.walked.append([values["r"], col])
        self.last_tags = tags

        if "solution" in tags:
            self.report("solution", frame)
        elif tags == ["reject"] and frame.f_code.co_name == "solve":
            self.report("reject", frame)
        elif "loop" in tags and self.has_returned:
            self.has_returned = False
            self.report("remove", frame)
        elif "loop" in tags and "free" in values:
            self.report("first-turn", frame)

    def report(self, kind, running):
        values = {**running.f_globals, **running.f_locals}
        tables = {name: contents(values[name], values["n"]) for name in TABLES if name in values}
        step = {
            "kind": kind,
            "calls": open_calls(running),
            "queens": values.get("queens"),
            "matrix": ["".join(row) for row in values["board"]] if "board" in values else None,
            "tables": tables,
            "walked": self.walked if kind in ("place", "reject") else [],
            "conditions": self.tags_by_line[self.furthest - 1],
        }
        print(json.dumps(step))


def open_calls(frame):
    if frame.f_code.co_name != "solve":
        return []
    call = [frame.f_locals.get(name) for name in ("row", "col")]
    return [*open_calls(frame.f_back), call]


def contents(table, n):
    """A set's members, or the indices of the flags or bits that are set."""
    if isinstance(table, set):
        return sorted(table)
    if isinstance(table, list):
        return [index for index, flag in enumerate(table) if flag]
    return [bit for bit in range(n) if table >> bit & 1]


def trace(program, tags_by_line):
    sys.settrace(Tracer(tags_by_line))
    exec(program, {})
    sys.settrace(None)
