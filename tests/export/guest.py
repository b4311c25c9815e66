"""A visitor in Chromium who acts as `OtherVisitor` does, so that one journey serves both."""

from playwright.sync_api import expect

from tests.browser.visitor import Visitor


class Guest(Visitor):
    def tap(self, name):
        """A button, link or tick, by its accessible name."""
        named = self.button(name)
        for role in ("link", "checkbox", "switch"):
            named = named.or_(self.page.get_by_role(role, name=name, exact=True))
        named.first.click()
        return self.settle()

    def sees(self, text, selector=".page"):
        expect(self.page.locator(selector).first).to_contain_text(text, timeout=60_000)
        return self

    def new_tab(self):
        return Guest(self.page.context.new_page(), self.url)

    def until_saved(self):
        return self.sees("Ready for use offline.", ".small-print")

    @property
    def version(self):
        return self.page.locator("meta[name=version]").get_attribute("content")
