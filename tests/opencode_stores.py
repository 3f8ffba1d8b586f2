"""Builds OpenCode sessions, and writes them in each of its forms."""

import json
import sqlite3
from contextlib import closing

START = 1_790_000_000_000
SCHEMA = """
PRAGMA journal_mode = WAL;
CREATE TABLE IF NOT EXISTS session (
    id text PRIMARY KEY, parent_id text, slug text, directory text, title text, version text, revert text,
    time_created integer, time_updated integer);
CREATE TABLE IF NOT EXISTS message (id text PRIMARY KEY, session_id text, time_created integer, data text);
CREATE TABLE IF NOT EXISTS part (id text PRIMARY KEY, message_id text, session_id text, data text);
"""


def tokens(input=10, output=5, reasoning=0, read=100, write=20, **more):
    return {"input": input, "output": output, "reasoning": reasoning, "cache": {"read": read, "write": write}, **more}


def text(words, **more):
    return {"type": "text", "text": words, **more}


def tool(name, call_id="call_1", arguments=None, output="ok", status="completed", error=None, **metadata):
    state = {"status": status, "input": arguments or {}, "metadata": metadata}
    state |= {"error": error} if error else {"output": output}
    return {"type": "tool", "tool": name, "callID": call_id, "state": state}


def user(*parts, **info):
    return {"info": {"role": "user", **info}, "parts": [text(p) if isinstance(p, str) else p for p in parts]}


def step(*parts, counts=None, cost=0.01):
    finish = {"type": "step-finish", "reason": "stop", "tokens": counts or tokens(), "cost": cost}
    return [{"type": "step-start"}, *(text(p) if isinstance(p, str) else p for p in parts), finish]


def assistant(*parts, counts=None, cost=0.01, **info):
    info = {"role": "assistant", "modelID": "claude-sonnet-4-6", "providerID": "anthropic", **info}
    return {
        "info": info | {"tokens": counts or tokens(), "cost": cost},
        "parts": step(*parts, counts=counts, cost=cost),
    }


def session(session_id, *messages, start=START, **info):
    """As an export. A message is written a second after the one before it."""
    for number, message in enumerate(messages):
        message["info"] = {"id": f"msg_{session_id}_{number}", "time": {"created": START + 1000 * number}} | message[
            "info"
        ]
        message["parts"] = [{"id": f"prt_{session_id}_{number}_{n:02}"} | p for n, p in enumerate(message["parts"])]
    known = {"id": session_id, "projectID": "p1", "title": "Sharpen", "directory": "/work/shed", "version": "1.19.5"}
    time = {"created": start, "updated": start + 1000 * len(messages)}
    return {"info": known | {"time": time} | info, "messages": list(messages)}


def write_json(path, value):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(json.dumps(value, indent=2), encoding="utf-8")
    return path


def write_exports(folder, *sessions):
    paths = [write_json(folder / f"export-{number}.json", export) for number, export in enumerate(sessions)]
    return paths[0]


def write_storage(folder, *sessions):
    paths = []
    for export in sessions:
        info = export["info"]
        paths.append(write_json(folder / "storage/session/p1" / f"{info['id']}.json", info))
        for message in export["messages"]:
            message_id = message["info"]["id"]
            write_json(folder / "storage/message" / info["id"] / f"{message_id}.json", message["info"])
            for part in message["parts"]:
                write_json(folder / "storage/part" / message_id / f"{part['id']}.json", part)
    return paths[0]


def insert(connection, *sessions):
    def data(record):
        return json.dumps({key: value for key, value in record.items() if key != "id"})

    for export in sessions:
        info = export["info"]
        revert = json.dumps(info["revert"]) if "revert" in info else None
        row = (info["id"], info.get("parentID"), "slug", info["directory"], info["title"], info["version"], revert)
        connection.execute("INSERT INTO session VALUES (?,?,?,?,?,?,?,?,?)", (*row, *info["time"].values()))
        for message in export["messages"]:
            head = message["info"]
            row = (head["id"], info["id"], head["time"]["created"], data(head))
            connection.execute("INSERT INTO message VALUES (?,?,?,?)", row)
            for part in reversed(message["parts"]):  # only their ids give their order
                connection.execute(
                    "INSERT INTO part VALUES (?,?,?,?)", (part["id"], head["id"], info["id"], data(part))
                )
    connection.commit()


def write_database(folder, *sessions):
    folder.mkdir(parents=True, exist_ok=True)
    with closing(sqlite3.connect(folder / "opencode.db")) as connection:
        connection.executescript(SCHEMA)
        insert(connection, *sessions)
    return folder / "opencode.db"
