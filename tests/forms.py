"""What a browser would send for a page's form, so that tests post what templates really hold."""

from html.parser import HTMLParser


class _Controls(HTMLParser):
    def __init__(self):
        super().__init__()
        self.data, self.select, self.textarea, self.template = {}, None, None, False

    def handle_starttag(self, tag, attributes):
        attributes = dict(attributes)
        name, value = attributes.get("name"), attributes.get("value") or ""
        self.template |= tag == "template"
        if self.template:
            return
        if tag == "input" and name:
            if attributes.get("type") not in ("checkbox", "radio"):
                self.data.setdefault(name, []).append(value)
            elif "checked" in attributes:
                self.data.setdefault(name, []).append(value or "on")
        elif tag == "select":
            self.select, self.chosen = name, None
        elif tag == "option" and self.select:
            if "selected" in attributes or self.chosen is None:
                self.chosen = value
        elif tag == "textarea":
            self.textarea, self.data[name] = name, [""]

    def handle_data(self, text):
        if self.textarea:
            self.data[self.textarea] = [text.removeprefix("\n")]

    def handle_endtag(self, tag):
        self.textarea = None
        self.template &= tag != "template"
        if tag == "select":
            if self.select and self.chosen is not None:
                self.data.setdefault(self.select, []).append(self.chosen)
            self.select = None


def form_data(response):
    controls = _Controls()
    controls.feed(response.text)
    return {name: each if len(each) > 1 else each[0] for name, each in controls.data.items()}


def with_row(data, prefix, **row):
    """As the “Add to…” button does."""
    place = int(data[f"{prefix}-TOTAL_FORMS"])
    defaults = {
        "weapons": {"ap": 1, "critical": 2, "ignores_dt": 0},
        "items": {"count": 1, "dt": 0},
        "spells": {"ap": 3, "actions": 1},
    }
    fields = defaults.get(prefix, {}) | row
    return (
        data
        | {f"{prefix}-{place}-{name}": value for name, value in fields.items()}
        | {f"{prefix}-TOTAL_FORMS": place + 1}
    )
