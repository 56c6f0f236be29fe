# shellcheck shell=bash
# The staff's console.

# Its types come from the admin API's document, so a field that the server drops fails here.
lint_console() {
  openapi-typescript openapi/admin.json --default-non-nullable=false -o tests/e2e/generated/admin.d.ts
  (cd tests/e2e && biome ci --error-on-warnings ../../src/console)
  tsc -p tests/e2e
}
