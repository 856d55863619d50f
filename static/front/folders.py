"""The files in a drop, folders included."""

import asyncio
from typing import Any

from pyodide.ffi import create_proxy


async def _called_back(method: Any) -> Any:
    """What a method gives to the first of its two callbacks, or None if it calls the second."""
    future = asyncio.get_running_loop().create_future()
    proxies = create_proxy(future.set_result), create_proxy(lambda _: future.set_result(None))
    method(*proxies)
    result = await future
    for proxy in proxies:
        proxy.destroy()
    return result


async def files_in(entries: list[Any], limit: int) -> list[tuple[str, Any]]:
    """Paths, each with its file, or None if that cannot be had. It stops once it is past the limit."""
    root = f"{entries[0].fullPath}/" if len(entries) == 1 else "/"
    found: list[tuple[str, Any]] = []
    while entries and len(found) <= limit:
        entry = entries.pop()
        if entry.isFile:
            found.append((entry.fullPath.removeprefix(root), await _called_back(entry.file)))
            continue
        reader = entry.createReader()
        while part := list(await _called_back(reader.readEntries) or ()):
            entries += [each for each in part if not each.name.startswith((".", "__MACOSX"))]
    return found
