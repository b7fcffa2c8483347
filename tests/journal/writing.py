import re


def write(visitor, title, body="", **more):
    response = visitor.edit("edit_page", title=title, body=body, **{"audience": "public", **more})
    return response["HX-Redirect"].split("/")[-2]


def text_of(visitor, key):
    page = visitor.open("journal_page", key).text
    return page.partition("<article")[2].partition("</article>")[0]


def picture_in(text):
    return re.search(r"picture:(\w+)", text)[1]


def all_about(visitor, key):
    """Whatever this visitor can get of a page."""
    pages = [visitor.open(name, key) for name in ("journal_page", "edit_page")]
    pages += [visitor.open("page_version", key, number) for number in range(1, 6)]
    pages += [visitor.open(name) for name in ("journal", "play", "suggest_links")]
    pages += [visitor.post(visitor.table.url("live", "page") + f"?subject={key}")]
    return "".join(page.text for page in pages)
