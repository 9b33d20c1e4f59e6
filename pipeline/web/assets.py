"""Files named after their contents, so that no cache can hold a stale one."""

from hashlib import sha256

FOLDER = "player/files"


def digest(*contents: bytes) -> str:
    return sha256(b"".join(sha256(each).digest() for each in contents)).hexdigest()[:12]


class Assets(dict[str, bytes]):
    """By their paths in the site."""

    def add(self, content: bytes, suffix: str) -> str:
        path = f"{FOLDER}/{digest(content)}{suffix}"
        self[path] = content
        return path
