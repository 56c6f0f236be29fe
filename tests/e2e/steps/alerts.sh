# shellcheck shell=bash
# The shipped alert rules, in Prometheus.

# Unpacked and not installed, since the package would start a service.
install_prometheus() {
  export PATH=$tools/prometheus/usr/bin:$PATH
  if command -v promtool >/dev/null && command -v prometheus >/dev/null; then return; fi
  command -v apt-get >/dev/null || { echo "install Prometheus first" >&2; exit 1; }
  as_root apt-get update -qq
  # Debian 13 has promtool in a package of its own.
  (cd "$scratch" && apt-get download -qq '?or(?exact-name(prometheus), ?exact-name(promtool))')
  for package in "$scratch"/prom*.deb; do dpkg-deb --extract "$package" "$tools/prometheus"; done
}

lint_alerts() {
  install_prometheus
  promtool check rules docs/deploy/alerts.yml
  promtool test rules tests/e2e/alerts/rules.test.yml
}

alerts() {
  install_prometheus
  node --test --test-reporter spec tests/e2e/alerts/*.test.js
}
