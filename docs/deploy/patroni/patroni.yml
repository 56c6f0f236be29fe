# /etc/patroni/config.yml on each of three database machines. ../README.md says how to fill it in.
scope: hiddenfleet
name: ${NAME}

etcd3:
  hosts: ["${DB1}:2379", "${DB2}:2379", "${DB3}:2379"]

restapi:
  listen: ${ADDRESS}:8008
  connect_address: ${ADDRESS}:8008
  authentication: { username: patroni, password: "${API_PASSWORD}" }

# Read only when the cluster is created. Later, change `dcs` with `patronictl edit-config`.
bootstrap:
  dcs:
    # A commit waits for one standby, and only that standby can be promoted.
    synchronous_mode: true
    # With no standby left, commits wait for one. Otherwise the primary would acknowledge moves that only it has.
    synchronous_mode_strict: true
    # Whatever that standby lacks was never acknowledged. By default, lacking 1 MiB would bar its promotion. In bytes.
    maximum_lag_on_failover: 10737418240
    # A lost primary is replaced after `ttl` seconds. Patroni needs loop_wait + 2 * retry_timeout <= ttl.
    ttl: 20
    loop_wait: 2
    retry_timeout: 9
    postgresql:
      # A lost primary comes back as a standby, without the commits that no standby received.
      use_pg_rewind: true
      parameters:
        # A slot keeps the log for a standby that is away. Without a bound it would fill the primary's disk.
        max_slot_wal_keep_size: 10GB
        # A failed statement, and an error's detail, can quote a fleet.
        log_error_verbosity: terse
        log_min_error_statement: panic
  initdb: [{ encoding: UTF8 }, { locale: C.UTF-8 }, data-checksums]
  # Patroni adds the new primary's address as the last argument.
  post_bootstrap: >-
    ${POSTGRES_BIN}/psql --no-psqlrc --set ON_ERROR_STOP=1
    --command "CREATE ROLE hiddenfleet LOGIN PASSWORD '${GAMES_PASSWORD}'"
    --command "CREATE DATABASE hiddenfleet OWNER hiddenfleet"
    --dbname

postgresql:
  listen: ${ADDRESS}:5432
  connect_address: ${ADDRESS}:5432
  bin_dir: ${POSTGRES_BIN}
  data_dir: /var/lib/postgresql/hiddenfleet
  pgpass: /var/lib/postgresql/hiddenfleet.pgpass
  # Otherwise a new standby waits for minutes, and on a new cluster no commit can finish meanwhile.
  basebackup: { checkpoint: fast }
  parameters:
    unix_socket_directories: /var/run/postgresql
  authentication:
    superuser: { username: postgres, password: "${SUPERUSER_PASSWORD}" }
    replication: { username: replicator, password: "${REPLICATION_PASSWORD}" }
  pg_hba:
    - local all postgres peer
    - host all postgres ${NETWORK} scram-sha-256
    - host replication replicator ${NETWORK} scram-sha-256
    - host hiddenfleet hiddenfleet ${NETWORK} scram-sha-256
