# shellcheck shell=bash
# The files in docs/deploy, run by the programs that they are written for. A step that makes containers is
# a subshell, so that its own trap removes them.

# As `need`, but Debian does not start the package's services.
need_unstarted() (
  policy=/usr/sbin/policy-rc.d
  if [ ! -e $policy ]; then
    trap 'as_root rm -f $policy' EXIT
    printf '#!/bin/sh\nexit 101\n' | as_root install /dev/stdin $policy
  fi
  need "$@"
)

# wait_until COMMAND...: gives up after two minutes.
wait_until() {
  local deadline=$((SECONDS + 120))
  until "$@" >/dev/null 2>&1; do
    [ $SECONDS -lt $deadline ] || { echo "gave up waiting until: $*" >&2; return 1; }
    sleep 0.2
  done
}

# make_debian DIRECTORY [OPTION...]
make_debian() {
  need /usr/sbin/debootstrap debootstrap
  as_root debootstrap --variant=minbase "${@:2}" trixie "$1" >"$scratch/debootstrap.log" ||
    { tail "$scratch/debootstrap.log" >&2; return 1; }
}

# Podman, with its images and containers in $work. Its default runtime, crun, cannot use a mix of cgroups 1 and 2.
pod() {
  as_root podman --runtime runc --root "$work/images" --runroot "$work/run" "$@"
}

# Podman's default limits are higher than some machines allow.
pod_with_limits() {
  pod "$1" --network host --ulimit "nofile=$(ulimit -Hn):$(ulimit -Hn)" --ulimit nproc=4096:4096 "${@:2}"
}

# Makes the Dockerfile's two bases without a registry, and sets $from_bases to the options that use them.
make_bases() {
  local cargo_home=${CARGO_HOME:-$HOME/.cargo} rust debian
  { read -r rust; read -r debian; } < <(awk '$1 == "FROM" { print $2 }' docs/deploy/Dockerfile)
  make_debian "$work/debian"
  as_root tar -C "$work/debian" -c . | pod import --quiet - "docker.io/library/$debian"
  pod_with_limits build --quiet --pull=never -t "docker.io/library/$rust" -f tests/e2e/deploy/rust.Containerfile tests/e2e/deploy
  cargo fetch --quiet --locked
  from_bases=(--pull=never -v "$(rustc --print sysroot):/usr/local/toolchain:ro" -v "$cargo_home:/usr/local/cargo:O")
}

# With REAL_BASES=1 it pulls the bases that the Dockerfile names.
image() (
  need runc runc
  need_unstarted podman podman
  need node nodejs
  work=$(mktemp -d /var/tmp/hiddenfleet-image-XXXXXX) from_bases=()
  trap 'pod rm --all --force --time 0 >/dev/null; as_root umount --quiet "$work/images/overlay" || true; as_root rm -rf "$work"' EXIT
  [ -n "${REAL_BASES:-}" ] || make_bases
  pod_with_limits build "${from_bases[@]}" -t hiddenfleet -f docs/deploy/Dockerfile .
  pod_with_limits build --quiet --pull=never -t postgres -f tests/e2e/deploy/postgres.Containerfile tests/e2e/deploy

  echo "With no database, it must not start."
  if pod_with_limits run --timeout 60 localhost/hiddenfleet 2>"$work/refusal"; then return 1; fi
  grep DATABASE_URL "$work/refusal"

  database_port=$(free_port) http_port=$(free_port)
  pod_with_limits run --detach --name postgres -e "PGPORT=$database_port" localhost/postgres
  wait_until pod exec postgres pg_isready -h 127.0.0.1
  database=DATABASE_URL=postgres://postgres@127.0.0.1:$database_port/postgres
  locked_down=(--read-only --cap-drop all --security-opt no-new-privileges)
  pod_with_limits run --detach --name server "${locked_down[@]}" -e "$database" -e "PORT=$http_port" localhost/hiddenfleet
  node tests/e2e/deploy/play.js "http://127.0.0.1:$http_port" "$work/game" 20
  # The binary embeds these, so a build without their sources would still play.
  for path in / /sdk/index.js /docs; do curl -fsS -o /dev/null "http://127.0.0.1:$http_port$path"; done
  [ "$(stat -c %u "/proc/$(pod inspect --format '{{.State.Pid}}' server)")" = 65534 ]

  pod_with_limits run -e "$database" localhost/hiddenfleet backup - | gunzip >"$work/backup"
  grep -q "$(node -p 'JSON.parse(fs.readFileSync(0)).id' <"$work/game")" "$work/backup"

  echo "It must stop by itself when asked."
  pod stop server
  [ "$(pod inspect --format '{{.State.ExitCode}}' server)" = 0 ]
)

# Runs a command in the container whose systemd is process $init.
inside() {
  as_root nsenter --target "$init" --all env -i PATH=/usr/local/bin:/usr/sbin:/usr/bin "$@"
}

# Boots the system in $work/debian, with a network of its own, and sets $nspawn and $init.
boot() {
  local options=(--boot --private-network --register no --console pipe --link-journal no)
  # With no systemd on this machine, nothing can give the container a unit of its own.
  [ -d /run/systemd/system ] || options+=(--keep-unit)
  as_root SYSTEMD_NSPAWN_UNIFIED_HIERARCHY=1 systemd-nspawn --directory "$work/debian" --machine "${work##*/}" \
    "${options[@]}" </dev/null >"$work/console" 2>&1 &
  nspawn=$!
  wait_until find_init || { cat "$work/console" >&2; return 1; }
  wait_until inside systemctl is-active multi-user.target
}

find_init() {
  local pid
  for pid in $(pgrep -x systemd); do
    if as_root test "/proc/$pid/root" -ef "$work/debian"; then init=$pid; return; fi
  done
  return 1
}

show_journal() {
  if [ -n "$init" ]; then inside journalctl --no-pager --lines 40 --unit hiddenfleet || true; fi
}

shut_down() {
  if [ -n "$init" ]; then inside systemctl poweroff || true; wait "$nspawn" || true; fi
  init=''
}

# Runs the commands in the unit's header that match a pattern, as an administrator who is not root.
follow_header() {
  sed -n 's/^#   //p' docs/deploy/hiddenfleet.service | grep -E "$1" | inside runuser --login admin --command 'sh -ex'
}

play_inside() {
  as_root nsenter --target "$init" --net "$(command -v node)" tests/e2e/deploy/play.js http://127.0.0.1:8080 "$work/game" "$1"
}

restarted_at_least() {
  [ "$(inside systemctl show --value --property NRestarts hiddenfleet)" -ge "$1" ]
}

unit() (
  need_unstarted systemd-nspawn systemd-container
  need pgrep procps
  need node nodejs
  work=$(mktemp -d /var/tmp/hiddenfleet-unit-XXXXXX) init=''
  trap '[ $? = 0 ] || show_journal; shut_down; as_root rm -rf "$work"' EXIT
  make_debian "$work/debian" --include=systemd-sysv,dbus,sudo,postgresql
  # The name of this machine, which debootstrap copies, does not resolve there, and sudo would complain.
  echo localhost | as_root tee "$work/debian/etc/hostname" >/dev/null
  boot

  # The header's `cargo build` is the one command that is left out: the program under test takes its place.
  inside useradd --create-home admin
  echo 'admin ALL=(ALL) NOPASSWD: ALL' | inside tee /etc/sudoers.d/admin >/dev/null
  as_root install -D "$HIDDENFLEET_BIN" "$work/debian/home/admin/target/release/hiddenfleet"
  as_root install -D -m 644 -t "$work/debian/home/admin/docs/deploy" docs/deploy/hiddenfleet.service
  follow_header '^sudo '
  play_inside 4

  echo "A restart must be a clean stop."
  inside systemctl restart hiddenfleet
  play_inside 8
  inside journalctl --unit hiddenfleet >"$work/journal"
  grep 'Deactivated successfully' "$work/journal"
  if grep -E 'Killing process|Failed' "$work/journal"; then return 1; fi

  echo "It must come back after kill -9."
  inside systemctl kill --kill-whom main --signal KILL hiddenfleet
  wait_until restarted_at_least 1
  play_inside 12

  echo "It must come back after a reboot."
  shut_down
  boot
  play_inside 16
  follow_header ' backup '

  echo "It must outwait a database that is down, and there finish the game from the backup."
  inside runuser --login postgres --command 'createuser hiddenfleet && createdb -O hiddenfleet -E UTF8 -T template0 hiddenfleet'
  database='DATABASE_URL=postgres://hiddenfleet@/hiddenfleet?host=/var/run/postgresql'
  inside cat /home/admin/games.backup | inside runuser --user hiddenfleet -- env "$database" hiddenfleet restore -
  echo "$database" | inside tee /etc/hiddenfleet.env >/dev/null
  inside systemctl stop 'postgresql*'
  inside systemctl restart hiddenfleet
  # By default systemd gives up after five starts.
  wait_until restarted_at_least 6
  inside systemctl start postgresql
  play_inside 20
)

# Only reads the file: running it would need a Docker engine and a registry.
compose() {
  local compose=(docker compose) copy=$scratch/compose/docs/deploy
  if ! docker compose version >/dev/null 2>&1; then
    compose=("$tools/compose/bin/docker-compose")
    [ -x "${compose[0]}" ] || from_conda "$tools/compose" "Docker Compose" docker-compose
  fi
  mkdir -p "$copy"
  cp docs/deploy/compose.yaml "$copy"
  compose+=(--file "$copy/compose.yaml" config)
  if env -u POSTGRES_PASSWORD "${compose[@]}" 2>"$scratch/refusal"; then return 1; fi
  grep POSTGRES_PASSWORD "$scratch/refusal"

  sed -n 's/^#   \(.*> \.env.*\)/\1/p' docs/deploy/compose.yaml | (cd "$copy" && sh -e)
  env -u POSTGRES_PASSWORD "${compose[@]}" >"$scratch/compose.yaml"
  grep 'name: hiddenfleet_data$' "$scratch/compose.yaml"
  grep -Eq 'DATABASE_URL: postgres://postgres:[0-9a-f]{32}@postgres/' "$scratch/compose.yaml"
}

# Unpacked and not installed, since the package would have etcd start with the machine.
unpack_etcd() {
  as_root apt-get update -qq
  (cd "$scratch" && apt-get download -qq etcd-server)
  dpkg-deb --extract "$scratch"/etcd-server_*.deb "$tools/etcd"
}

patroni() {
  compgen -G '/usr/lib/postgresql/*/bin/initdb' >/dev/null || need_unstarted /usr/lib/postgresql/initdb postgresql
  need /usr/lib/python3/dist-packages/etcd/__init__.py python3-etcd
  need_unstarted /usr/bin/patroni patroni
  mkdir -p "$tools"
  [ -x "$tools/etcd/usr/bin/etcd" ] || unpack_etcd
  # Where the user who runs PostgreSQL can reach it.
  chmod 755 "$scratch"
  cp "$tools/etcd/usr/bin/etcd" "$scratch/etcd"
  PATH=$scratch:$PATH cargo test --test api -- --ignored --nocapture --test-threads 1 faults::patroni
}
