"""What a tool call is, as far as its name and arguments tell."""

import functools
from typing import Any

from eatif.model.transcript import ToolCall

# Names in lower case, without separators.
_NAMES = {
    "shell": "bash shell sh exec execute execcommand executebash executecommand executecode runshellcommand "
    "shellcommand runcommand runterminalcmd runterminalcommand terminal bashcommand localshell writestdin "
    "commandexecution bashoutput killshell killbash powershell process readbash writebash stopbash monitor "
    "executeipythoncell runipython readpowershell writepowershell",
    "edit": "edit write multiedit notebookedit applypatch patch multipatch writefile editfile createfile create "
    "replace strreplace strreplaceeditor strreplacebasededittool fileeditor filechange searchreplace delete deletefile "
    "remove fswrite fscreate fspatch fsremove undo",
    "read": "read readfile readmanyfiles view viewfile viewimage notebookread fsread readlints getdiagnostics",
    "search": "grep glob ls find list listdir listdirectory listfiles search searchfiles searchfilecontent grepsearch "
    "filesearch codebasesearch semsearch fssearch toolsearch rg lsp globtool semanticsearch",
    "web": "webfetch websearch fetch fetchurl googlewebsearch webextract browser browsernavigate webrun searchweb "
    "browse browseinteractive",
    "task": "task agent spawnagent invokeagent delegatetask delegate subagent workflow sendmessage sendinput waitagent "
    "closeagent resumeagent followuptask listagents taskoutput taskstop sessionsspawn readagent writeagent "
    "delegategeneral delegategui subagents spawnsubagent sage",
    "skill": "skill activateskill slashcommand skillview",
    "plan": "todowrite todoread todo todolist writetodos updateplan updatetodos enterplanmode exitplanmode taskcreate "
    "taskupdate tasklist taskget tasktracker readtodos createplan",
    "question": "askuserquestion askuser question requestuserinput followup askquestion",
}
_CATEGORIES = {name: category for category, names in _NAMES.items() for name in names.split()}
_PATH_KEYS = ("file_path", "path", "filePath", "notebook_path", "absolute_path", "target_file", "dir_path", "filename")
_PATHLESS = ("shell", "web", "task", "plan")


@functools.lru_cache(maxsize=1024)
def _by_name(name: str) -> tuple[str, str | None]:
    if name.startswith("mcp__"):
        return "mcp", name.removeprefix("mcp__").partition("__")[0]
    bare = name.rpartition(".")[2].lower().replace("_", "").replace("-", "").removesuffix("toolcall")
    return _CATEGORIES.get(bare, "other"), None


def describe(call: ToolCall) -> tuple[str, str | None, str | None]:
    """The category, the target and the MCP server."""
    category, server = _by_name(call.name)
    if call.mcp_server:
        category, server = "mcp", call.mcp_server
    if call.category:
        category = call.category
    elif category == "edit" and call.arguments.get("command") == "view":  # one editor tool also shows files
        category = "read"
    return category, call.target or (None if category in _PATHLESS else path_in(call.arguments)), server


def path_in(arguments: dict[str, Any]) -> str | None:
    for key in _PATH_KEYS:
        if isinstance(path := arguments.get(key), str) and path:
            return path
    return None
