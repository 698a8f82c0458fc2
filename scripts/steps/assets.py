"""Verify data sets against project.yml's checksums, fetching missing ones into assets/.

Any other data folder is the user's own: it is only read.
"""

import hashlib
import shutil
import sys
import tarfile
import urllib.request
import zipfile
from collections.abc import Iterator, Mapping
from http.client import HTTPException
from pathlib import Path, PurePosixPath
from typing import Annotated, Any

import srsly
import typer

from ..command import Data, run, write_metrics

MANAGED = Path("assets")
TIMEOUT_SECONDS = 60

Asset = Mapping[str, Any]
Files = Mapping[str, bytes]


class AssetError(Exception):
    pass


def checksum(files: Files) -> str:
    """The MD5 of the names and contents of several files."""
    digest = hashlib.md5(usedforsecurity=False)
    for name in sorted(files):
        digest.update(f"{name}\n{len(files[name])}\n".encode() + files[name])
    return digest.hexdigest()


def read_files(folder: Path, pattern: str) -> Files:
    paths = (path for path in folder.glob(pattern) if not path.name.startswith("."))
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def verify(asset: Asset, data: Path) -> None:
    folder = data / asset["folder"]
    for pattern, expected in asset["contents"].items():
        files = read_files(folder, pattern)
        if checksum(files) == expected:
            continue
        if data.resolve() == MANAGED.resolve() and "url" in asset:
            install(asset, folder, pattern, replacing=files)
            continue
        fault = f"differs from the published data ({len(files):,} found)" if files else "is missing"
        origin = f"Get it from {asset['url']}" if "url" in asset else "It has no public address"
        raise AssetError(f"{folder / pattern} {fault}. {origin}. {asset['description']}")


def install(asset: Asset, folder: Path, pattern: str, replacing: Files) -> None:
    """Nothing is written to the folder unless the download holds exactly the expected files."""
    download = Path(asset["dest"])
    files = unpack(download, asset, pattern) if download.exists() else {}
    if checksum(files) != asset["contents"][pattern]:
        fetch(asset["url"], download, folder / pattern)
        files = unpack(download, asset, pattern)
    if checksum(files) != asset["contents"][pattern]:
        raise AssetError(f"{folder / pattern}: {asset['url']} does not hold the expected files.")
    if extra := sorted(set(replacing) - set(files)):
        raise AssetError(f"{folder / extra[0]} is no part of the published data. Move it away.")
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)


def fetch(url: str, download: Path, wanted: Path) -> None:
    print(f"Downloading {url}")
    download.parent.mkdir(parents=True, exist_ok=True)
    try:
        with (
            urllib.request.urlopen(url, timeout=TIMEOUT_SECONDS) as reply,
            download.open("wb") as f,
        ):
            shutil.copyfileobj(reply, f)
    except (OSError, HTTPException) as error:
        download.unlink(missing_ok=True)
        raise AssetError(
            f"{wanted} is missing or damaged, and {url} could not be fetched ({error}). Save it as "
            f"{download}, or name a folder that has the data with `. --vars.data FOLDER`."
        ) from error


def unpack(download: Path, asset: Asset, pattern: str) -> Files:
    """The download's files that match the pattern, named as they will be in the folder."""
    if PurePosixPath(download.name).match(pattern):
        return {download.name: download.read_bytes()}
    wanted = PurePosixPath(asset.get("inside", ""), pattern)
    depth = len(PurePosixPath(pattern).parts)
    return {
        "/".join(path.parts[-depth:]): content for path, content in _members(download, str(wanted))
    }


def _members(archive: Path, pattern: str) -> Iterator[tuple[PurePosixPath, bytes]]:
    def is_wanted(name: str) -> bool:
        path = PurePosixPath(name)
        return path.match(pattern) and not path.name.startswith(".")

    if zipfile.is_zipfile(archive):
        with zipfile.ZipFile(archive) as zipped:
            for name in filter(is_wanted, zipped.namelist()):
                yield PurePosixPath(name), zipped.read(name)
    elif tarfile.is_tarfile(archive):
        with tarfile.open(archive) as tar:
            for member in tar:
                if is_wanted(member.name) and (file := tar.extractfile(member)):
                    yield PurePosixPath(member.name), file.read()


def main(
    user: Annotated[str, typer.Argument(help="Verify the assets that list it in `used_by`.")],
    data: Data,
    out: Annotated[Path | None, typer.Option(help="Where to list what passed.")] = None,
) -> None:
    assets = [a for a in srsly.read_yaml("project.yml")["assets"] if user in a["used_by"]]
    if not assets:
        sys.exit(f"No asset of project.yml lists {user!r} in `used_by`.")
    faults = []
    for asset in assets:
        try:
            verify(asset, data)
        except AssetError as error:
            faults.append(str(error))
    if faults:
        sys.exit("\n".join(faults))
    verified = {f"{a['folder']}/{name}": md5 for a in assets for name, md5 in a["contents"].items()}
    write_metrics(out, verified)
    print(f"Verified in {data}: {', '.join(dict.fromkeys(a['folder'] for a in assets))}")


if __name__ == "__main__":
    run(main)
