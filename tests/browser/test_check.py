from playwright.sync_api import expect

from tests.reference import textbook
from tests.test_formats import plainly

LIST = "<b>My answer</b> & 100%\nA -> C\nA -> B\nA -> B\n"


def test_a_list_is_graded_played_kept_and_shared(visit):
    user = visit()
    requests = []
    user.page.on("request", lambda request: request.url.endswith("icon.svg") or requests.append(request.url))
    user.press("Check")
    user.page.fill("#text", LIST)
    expect(user.page.locator("#verdict")).to_contain_text("Move 3, on line 4: disk 3 cannot go onto")
    assert (user.drawn(), user.text("#moves .fault")) == ("ABC", "3 line 4 illegal")
    user.press("Previous")
    user.press("Previous")
    assert (user.drawn(), requests) == ("AAC", [])
    user.press("Share")
    link = user.page.input_value("#link").removeprefix(user.site)
    user.press("Close")
    user.press("Explore")
    user.reload()
    user.press("Check")
    assert user.page.input_value("#text") == LIST

    assert link.startswith("?n=3&step=1&mode=check&lang=en#text=")
    friend = visit(link, locale="zh-CN")
    friend.press("中文")
    assert (friend.page.input_value("#text"), friend.position) == (LIST, "AAC")
    assert "第 3 步（第 4 行）" in friend.text("#verdict")
    friend.page.fill("#text", "1 2")
    friend.reload()  # sooner than the address bar follows
    assert (friend.page.input_value("#text"), friend.position) == ("1 2", "AAB")
    friend.page.select_option("#peg-base", "0")
    assert "B 柱是空的" in friend.text("#verdict")


def test_files_are_opened_and_dropped(visit):
    user = visit("?n=14&mode=check")

    def choose(data):
        with user.page.expect_file_chooser() as chooser:
            user.press("Open a file")
        chooser.value.set_files({"name": "moves.txt", "mimeType": "text/plain", "buffer": data})

    choose(b"\xef\xbb\xbf" + plainly("text", 1, textbook(14)))
    expect(user.page.locator("#verdict")).to_contain_text("Optimal")
    user.reload()
    assert user.step == 2**14 - 1
    user.press("Explore")
    dropped = "() => { const data = new DataTransfer(); data.items.add(new File(['A -> B'], 'a')); return data; }"
    user.page.dispatch_event("#stage", "drop", {"dataTransfer": user.page.evaluate_handle(dropped)})
    expect(user.page.locator("#text")).to_have_value("A -> B")
    expect(user.page.locator("#verdict")).to_contain_text("Unfinished")
