# shellcheck shell=bash
# The web client in WebKit, the engine of every browser on an iPhone.

webkit() {
  need WebKitWebDriver webkit2gtk-driver
  need xvfb-run xvfb
  need xauth xauth
  # The windows share one pointer and one focus, so the tests take turns.
  xvfb-run --auto-servernum --server-args '-screen 0 1280x2400x24' \
    node --test --test-concurrency 1 --test-reporter spec tests/e2e/webkit/*.test.js
}
