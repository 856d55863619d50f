from tests.page.user import User


def exporting(link, name="arrow"):
    user = User(link)
    user.do("set_dialog", "export")
    user.do("set_format", name)
    return user


def test_the_limits_of_a_download():
    def disabled(last):
        user = exporting(f"?n=64&rules=cyclic&last={last}")
        return [button for button in ("copy", "download") if user.sees(button, "disabled")]

    assert [disabled(last) for last in (1_428_571, 1_428_572, 142_857_142)] == [[], ["copy"], ["copy"]]
    assert disabled(142_857_143) == ["download"]
    command = exporting("?n=64&rules=cyclic&last=10^18", "csv").reads("preview")
    assert command == "hanoi moves 64 1 '10^18' --rules cyclic --format csv > hanoi-64-moves.csv"


def test_the_dialog_follows_back_and_a_download_ends_with_its_range():
    user = exporting("?n=22")
    user.do("report_written", 10**7)
    assert ("29.4 MB" in user.reads("size"), user.sees("downloading", "hidden")) == (True, False)
    user.session.open("?n=3")
    assert (user.sees("export", "open"), user.reads("size")) == (True, "7 moves, 49 B.")
    assert (user.sees("downloading", "hidden"), user.reads("export-status")) == (True, "Cancelled.")
    user.do("report_written", 0)
    assert user.reads("export-status") == ""
