import functools
import http.server
import io
import tarfile
import threading
import zipfile
from pathlib import Path

import pytest

from scripts.steps.assets import AssetError, checksum, verify

FILES = {"neg/cv000.txt": b"dull", "pos/cv000.txt": b"fine"}


@pytest.fixture
def served(tmp_path, monkeypatch):
    """A folder that a local server serves, and its address. The project is the working folder."""
    folder = tmp_path / "served"
    folder.mkdir()
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    handler = functools.partial(http.server.SimpleHTTPRequestHandler, directory=folder)
    with http.server.HTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()
        yield folder, f"http://127.0.0.1:{server.server_port}"
        server.shutdown()


def make_asset(address, name="reviews.zip", files=FILES, pattern="*/cv*.txt"):
    return {
        "dest": f"assets/downloads/{name}",
        "url": f"{address}/{name}",
        "description": "Reviews.",
        "folder": "reviews",
        "contents": {pattern: checksum(files)},
    }


def write_zip(path, files):
    with zipfile.ZipFile(path, "w") as archive:
        for name, content in {**files, "README": b"", "neg/.cv000.txt": b""}.items():
            archive.writestr(f"top/{name}", content)


def write_tar(path, files):
    with tarfile.open(path, "w:gz") as archive:
        for name, content in files.items():
            member = tarfile.TarInfo(f"top/{name}")
            member.size = len(content)
            archive.addfile(member, io.BytesIO(content))


def contents(folder):
    files = (path for path in Path(folder).rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


@pytest.mark.parametrize(("name", "write"), [("a.zip", write_zip), ("a.tar.gz", write_tar)])
def test_fetches_unpacks_and_repairs(served, name, write):
    folder, address = served
    write(folder / name, FILES)
    verify(make_asset(address, name), Path("assets"))
    assert contents("assets/reviews") == FILES

    (folder / name).unlink()
    Path("assets/reviews/pos/cv000.txt").write_bytes(b"cut sh")
    verify(make_asset(address, name), Path("assets"))
    assert contents("assets/reviews") == FILES


def test_a_download_may_hold_more_than_the_named_files(served):
    folder, address = served
    wanted = {"dataset/book/dev.txt": b"used"}
    write_zip(
        folder / "a.zip", {**wanted, "dataset/pet/dev.txt": b"", "ia-dataset/book/dev.txt": b""}
    )
    verify(make_asset(address, "a.zip", wanted, "dataset/book/dev.txt"), Path("assets"))
    assert contents("assets/reviews") == wanted


def test_a_plain_file_is_copied_and_a_stale_download_refreshed(served):
    folder, address = served
    (folder / "words.txt").write_bytes(b"good")
    Path("assets/downloads").mkdir(parents=True)
    Path("assets/downloads/words.txt").write_bytes(b"go")
    verify(make_asset(address, "words.txt", {"words.txt": b"good"}, "words.txt"), Path("assets"))
    assert contents("assets/reviews") == {"words.txt": b"good"}


def test_a_wrong_download_is_never_unpacked(served):
    folder, address = served
    write_zip(folder / "reviews.zip", {**FILES, "pos/cv000.txt": b"other"})
    with pytest.raises(AssetError, match="does not hold the expected files"):
        verify(make_asset(address), Path("assets"))
    assert not Path("assets/reviews").exists()


def test_a_failed_download_names_the_address_and_the_setting(served):
    with pytest.raises(AssetError, match=r"reviews\.zip could not be fetched.*404.*--vars\.data"):
        verify(make_asset(served[1]), Path("assets"))


def test_the_user_s_own_folder_is_only_read(served):
    folder, address = served
    write_zip(folder / "reviews.zip", FILES)
    with pytest.raises(AssetError, match=r"mine.reviews.*is missing"):
        verify(make_asset(address), Path("mine"))
    Path("mine/reviews/neg").mkdir(parents=True)
    Path("mine/reviews/neg/cv000.txt").write_bytes(b"edited")
    with pytest.raises(AssetError, match=r"differs.*1 found"):
        verify(make_asset(address), Path("mine"))
    assert contents("mine/reviews") == {"neg/cv000.txt": b"edited"}
