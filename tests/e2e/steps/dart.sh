# shellcheck shell=bash
# The SDKs' conformance suite, and the Dart SDK.

# conforms COMMAND: runs the suite on the driver that the command starts.
conforms() {
  DRIVER=$1 node --test --test-reporter spec tests/e2e/conformance/*.test.js
}

js_conformance() {
  conforms "node tests/e2e/conformance/javascript/driver.js"
}
