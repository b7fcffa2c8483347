from tests.support.engines import pages_in


def test_a_printed_sheet_has_all_of_its_notes(table, sit):
    table.set(table.character("bran"), notes="\n".join(f"Line {n}" for n in range(200)))
    alex = sit(table.alex)
    alex.goto(alex.url[: alex.url.index("/c/")] + table.url("print", "bran"))
    alex.emulate_media(media="print")
    notes = alex.locator(".prose", has_text="Line 199")
    assert notes.evaluate("notes => notes.scrollHeight <= notes.clientHeight + 1")
    # They start beneath the name, and leave no page empty.
    assert 1 < pages_in(alex.pdf()) <= 3
