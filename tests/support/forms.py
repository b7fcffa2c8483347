from html.parser import HTMLParser


class _Fields(HTMLParser):
    def __init__(self):
        super().__init__()
        self.values = {}
        self.select = self.textarea = None

    def handle_starttag(self, tag, attrs):
        attrs = dict(attrs)
        name, value = attrs.get("name"), attrs.get("value")
        if tag == "select":
            self.select, self.chosen = name, False
        elif tag == "textarea":
            self.textarea = name
        elif tag == "option" and self.select and ("selected" in attrs or not self.chosen):
            self.values[self.select], self.chosen = [value], True
        elif tag == "input" and name:
            ticked = attrs.get("type") in ("checkbox", "radio")
            if not ticked or "checked" in attrs:
                self.values.setdefault(name, []).append(value or ("on" if ticked else ""))

    def handle_data(self, data):
        if self.textarea:
            self.values[self.textarea], self.textarea = [data.removeprefix("\n")], None


def shown_in(response):
    """What a browser would send if the page's forms were submitted untouched."""
    parser = _Fields()
    parser.feed(response.text)
    ignored = ("tap", "csrfmiddlewaretoken")
    found = {name: values for name, values in parser.values.items() if name not in ignored}
    return {name: values[0] if len(values) == 1 else values for name, values in found.items()}
