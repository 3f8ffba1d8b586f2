import zipfile

import pytest

import eatif
from tests.support import SAMPLES
from tests.view.documents import SESSION, call, image_block, png, showing, write_log, write_trajectory

pytestmark = pytest.mark.browser


def saved(page, format):
    with page.expect_download() as download:
        page.click(f"#save-{format}")
    return download.value.suggested_filename, download.value.path()


def assert_saves_what_convert_writes(view, path, folder, **options):
    page = view(path, **options)
    for format in ("eatif", "atif"):
        expected = eatif.convert(path, format=format, **options).save(f"{folder}/out/")
        name, file = saved(page, format)
        assert (name, file.read_bytes()) == (expected.name, expected.read_bytes())


@pytest.mark.parametrize("options", [{}, {"reasoning": False, "tool_output": False, "subagents": False}])
def test_a_log(view, tmp_path, options):
    assert_saves_what_convert_writes(view, SESSION, tmp_path, **options)


def test_values_that_a_parser_would_change(view, tmp_path):
    arguments = {"b": 1.0, "2": 2**70 + 1, "1": 1e-7, "__proto__": {}, "extra": {"eatif": {"mine": True}}}
    texts = ["<", "\\u003c", "\\<", "\\\\u003c", "\r\n\0\u2028\ufeff\uffff\x85 é😀", "</script><!--<script>"]
    path = write_trajectory(tmp_path, call("f", arguments), *({"message": text} for text in texts))
    assert_saves_what_convert_writes(view, path, tmp_path)


def test_a_lone_surrogate_in_an_extension(view, tmp_path):
    step = {"metrics": {"cost_usd": 1e-7}, "extra": {"eatif": {"stop_reason": "\ud800"}}}
    assert_saves_what_convert_writes(view, write_trajectory(tmp_path, step, {"message": "é"}), tmp_path)


def test_the_images_of_a_log_are_shown_and_not_referred_to(view, tmp_path):
    log = write_log(tmp_path, [image_block(png(3))], [image_block(png(5))])
    assert view(log).evaluate("[...document.images].map(image => image.naturalWidth)") == [3, 5]
    assert_saves_what_convert_writes(view, log, tmp_path)


@pytest.mark.parametrize("format", ["eatif", "atif"])
@pytest.mark.parametrize("source", ["trajectory", "run"])
def test_images_that_are_files_are_saved_with_it(view, tmp_path, format, source):
    (tmp_path / "écran.png").write_bytes(png(3))
    path = write_trajectory(tmp_path, showing("écran.png")) if source == "trajectory" else SAMPLES / "ale" / "run"
    conversion = eatif.convert(path, format=format)
    name, file = saved(view(path), format)
    with zipfile.ZipFile(file) as archive:
        members = {member: archive.read(member) for member in archive.namelist()}
    assert conversion.media and name == f"{conversion.name}.{format}.zip"
    assert members == {f"{conversion.name}.{format}.json": b"".join(conversion.chunks())} | conversion.media
