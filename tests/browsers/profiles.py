"""Browser profiles that report what goes wrong in them."""

from urllib.parse import urlsplit

TABLET = {"width": 1180, "height": 820}
PHONE = {"width": 390, "height": 844}
REPORT_VIOLATIONS = """
addEventListener("securitypolicyviolation", (event) => {
  reportViolation(`${event.violatedDirective} blocked ${event.blockedURI}`);
});
"""
# A test taps faster than a hand, so events get a clock that moves `tapGap` ms with each press.
TAP_CLOCK = """if (!window.tapGap) {
  let now = 0;
  window.tapGap = 1000;
  addEventListener("pointerdown", () => { now += tapGap; }, true);
  Object.defineProperty(MouseEvent.prototype, "timeStamp", { get: () => now });
}"""


class Profiles:
    """Notes each uncaught error, CSP violation and request to an origin other than `url`'s."""

    def __init__(self, browser, url):
        self.browser, self.url = browser, url
        self.contexts, self.faults = [], []

    def new(self, allow_errors=False, **options):
        context = self.browser.new_context(**{"viewport": TABLET, **options})
        self.contexts.append(context)
        context.on("request", self._check_origin)
        if not allow_errors:
            context.on("weberror", lambda event: self.faults.append(f"Uncaught: {event.error}"))
        context.expose_function("reportViolation", lambda text: self.faults.append(f"CSP: {text}"))
        context.add_init_script(REPORT_VIOLATIONS)
        context.add_init_script(TAP_CLOCK)
        return context

    def check(self):
        """Fails on the faults noted since the last check."""
        faults, self.faults = self.faults, []
        assert not faults, "\n".join(faults)

    def close(self):
        for context in self.contexts:
            context.close()
        self.check()

    def _check_origin(self, request):
        url = urlsplit(request.url.removeprefix("blob:"))
        if url.scheme != "data" and url[:2] != urlsplit(self.url)[:2]:
            self.faults.append(f"Request to another origin: {request.url}")
