# shellcheck shell=bash
# Clients that are generated from the OpenAPI documents.

# Runs an example, which must read a typed error and finish its game.
plays() {
  "$@" "$url" | tee "$scratch/played"
  grep -q '^Too early: not_playing$' "$scratch/played"
  grep -Eq '^Winner: (you|opponent), after [0-9]+ shots$' "$scratch/played"
}

# Runs a generator, which must give no warning.
generates() {
  "$@" >"$scratch/generated" 2>&1 || { cat "$scratch/generated"; return 1; }
  if grep -Ei '\bwarn(ing)?\b' "$scratch/generated"; then return 1; fi
}

# Generates the four clients of a tree from its own documents, and has each example play.
examples_play() {
  local spec=$1/openapi/openapi.json older_spec=$1/openapi/openapi-3.0.json jar
  rm -rf "$1"/examples/clients/*/generated*

  cd "$1/examples/clients/typescript"
  generates npx openapi-typescript "$spec" -o generated/api.d.ts
  npx tsc
  plays npx tsx play.ts

  cd "$1/examples/clients/python"
  generates openapi-python-client generate --path "$spec" --meta none --output-path generated --fail-on-warning
  plays python play.py

  cd "$1/examples/clients/java"
  generates openapi-generator-cli generate -i "$older_spec" -o generated -g java --library native -p openApiNullable=false,useJakartaEe=true
  # Its output needs Jackson, which the generator's own jar holds, and Jakarta's annotations.
  jar=$(find "$tools/venv" -name openapi-generator.jar):$JAKARTA_JAR
  find generated/src/main -name '*.java' -exec javac -proc:none -nowarn -cp "$jar" -d generated/classes {} +
  javac -proc:none -Xlint:all,-path -Werror -cp "$jar:generated/classes" -d generated/classes Play.java
  plays java -cp "$jar:generated/classes" Play

  cd "$1/examples/clients/rust"
  # The trees share a build directory, in which cargo would take one's example for the other's.
  touch src/main.rs
  plays cargo run --quiet --locked --target-dir "$tools/rust" --
  cd "$root"
}

clients() {
  serve
  local admin_spec=$root/openapi/admin.json
  examples_play "$root"

  cd "$root/examples/clients/typescript"
  generates npx openapi-typescript "$admin_spec" -o generated/admin.d.ts
  npx tsc

  cd "$root/examples/clients/python"
  generates openapi-python-client generate --path "$admin_spec" --meta none --output-path generated_admin --fail-on-warning
  ruff check --no-cache --line-length 120 ./*.py
  ruff format --no-cache --line-length 120 --check ./*.py
  mypy --strict --cache-dir "$tools/mypy" --follow-imports silent ./*.py
  env "${team[@]}" timeout 120 python cup.py "$url" | tee "$scratch/cup"
  diff "$scratch/cup" <(printf '%s\n' 'Following: playing, after 0 shots' 'Result of winter-cup/final: ben wins (resigned)')

  cd "$root/examples/clients/rust"
  cargo fmt --check
  cargo clippy --quiet --locked --target-dir "$tools/rust" -- -D warnings

  cd "$root"
  for language in swift6 dart; do
    generates openapi-generator-cli generate -i openapi/openapi-3.0.json -o "$scratch/$language" -g "$language"
  done
  "$HIDDENFLEET_BIN" openapi --admin --v3.0 >"$scratch/admin-3.0.json"
  generates openapi-generator-cli generate -i "$scratch/admin-3.0.json" -o "$scratch/go" -g go
  csharp_client
}

# Sets $release to a copy of the last release's tree.
fetch_release() {
  local commit
  commit=$(find tests/releases -name commit | sort -V | tail -n 1 | xargs cat)
  release=$tools/$commit
  if [ ! -d "$release" ]; then
    git cat-file -e "$commit" || git fetch --quiet --unshallow
    mkdir -p "$release"
    git archive "$commit" | tar -x -C "$release"
  fi
}

# The last release's clients play while their players are challenged to rules that they do not know.
old_clients() {
  serve
  fetch_release
  (cd "$release/examples/clients/typescript" && npm ci --silent)
  node tests/e2e/challenger.js "$url" >"$scratch/challenges" &
  proxy=$!
  until grep -qs http "$scratch/challenges"; do kill -0 "$proxy"; sleep 0.2; done
  local url
  url=$(head -n 1 "$scratch/challenges")
  examples_play "$release"
  PYTHONPATH=$release/examples/clients/python python tests/e2e/released_client.py "$url"
  [ "$(grep -c 'Challenged to quick' "$scratch/challenges")" = 5 ]
}
