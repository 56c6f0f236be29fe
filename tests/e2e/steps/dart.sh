# shellcheck shell=bash
# The SDKs' conformance suite, and the Dart SDK.

# conforms COMMAND: runs the suite on the driver that the command starts.
conforms() {
  DRIVER=$1 node --test --test-reporter spec tests/e2e/conformance/*.test.js
}

js_conformance() {
  conforms "node tests/e2e/conformance/javascript/driver.js"
}

# Puts `dart` on the PATH, and gives both Dart packages their package lists. Neither needs anything from pub.
install_dart() {
  local sdk=$tools/dart package
  if ! command -v dart >/dev/null; then
    [ -x "$sdk/bin/dart" ] || from_conda "$sdk" "the Dart SDK 3.8 or newer" dart-sdk=3.12
    PATH=$sdk/bin:$PATH
    # The analyzer reads this file, which conda-forge's package lacks.
    [ -s "$sdk/version" ] || dart --version | awk '{ print $4 }' >"$sdk/version"
  fi
  export DART_SUPPRESS_ANALYTICS=true
  for package in sdk/dart tests/e2e/conformance/dart; do
    dart pub get --offline --directory "$package" >/dev/null
  done
}

# Writes sdk/dart/lib/src/api: the OpenAPI document's models and routes.
types_dart() {
  install_dart
  node sdk/dart/tool/generate.js
  dart format --summary none --show none sdk/dart/lib/src/api
}

lint_dart() {
  cp -R sdk/dart/lib/src/api "$scratch/dart-api"
  types_dart
  diff -r "$scratch/dart-api" sdk/dart/lib/src/api ||
    { echo "sdk/dart/lib/src/api was out of date, and has been written again" >&2; return 1; }
  dart format --output none --set-exit-if-changed sdk/dart tests/e2e/conformance/dart
  dart analyze --fatal-infos sdk/dart tests/e2e/conformance/dart
}

dart_sdk() {
  install_dart
  [ -n "${CHROMIUM:-}" ] || need chromium chromium
  # Compiled once, since the suite starts it some fifty times.
  dart compile kernel --verbosity warning --output "$scratch/driver.dill" tests/e2e/conformance/dart/driver.dart
  conforms "dart $scratch/driver.dill"
  DRIVER="dart $scratch/driver.dill" node --test --test-reporter spec tests/e2e/conformance/dart/*.test.js
}
