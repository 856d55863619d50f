import gzip

from hanoi.site.release import package, release_parts


def folders(files):
    return {name.split("/")[1] for name in files if name.startswith("static/")}


def test_a_first_visit_is_small_from_either_kind_of_host(release):
    loaded = [data for name, data in release.items() if not name.endswith("NOTICES.txt")]
    assert sum(map(len, loaded)) <= 7e6
    assert sum(len(gzip.compress(data, 6)) for data in loaded) <= 5.6e6


def test_a_change_renames_only_what_it_touches(runtime):
    page, assets, parts = release_parts()
    before = folders(package(page, assets, parts))

    def renamed(*changed):
        return {folder.split("-")[0] for folder in folders(package(*changed)) - before}

    assert renamed(page + b" ", assets, parts) == {"page"}
    assert renamed(page, assets | {"more.css": b""}, parts) == {"page"}
    assert renamed(page, assets, parts | {"library": {"other": b""}}) == {"page", "library"}
