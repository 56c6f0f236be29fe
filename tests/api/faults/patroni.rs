//! Failover by a real tool. `tests/e2e/run patroni` has what these need.

use super::storage::Storage;
use super::world::Fault;
use super::{Plan, in_turn, run, setting};
use crate::support::*;

#[ignore = "needs Patroni and etcd"]
#[actix_web::test]
async fn nothing_acknowledged_is_lost_through_a_switchover_and_a_killed_primary() {
    let storage = Storage::Patroni(Patroni::start().await.into());
    let faults = in_turn(&[Fault::Switchover, Fault::Crashed], 2);
    let plan = Plan { instances: 2, shots: setting("FAULT_SHOTS", 1500), faults };
    assert_eq!(run(storage, plan, Some(Receiver::start()), "").await, [""; 0]);
}

#[ignore = "needs Patroni and etcd"]
#[actix_web::test]
async fn no_move_is_acknowledged_while_no_standby_can_keep_it() {
    let mut cluster = Patroni::start().await;
    let server = Process::start(program().env("DATABASE_URL", cluster.url())).await;
    let battle = server.battle().await;

    cluster.stop_standbys().await;
    for attempt in ["the first try", "a retry"] {
        assert_eq!(battle.first.try_fire("A-1").await.status, 503, "{attempt}");
    }

    cluster.mend().await;
    until("the shot is answered", async || battle.first.try_fire("A-1").await.status == 200).await;
    assert_eq!(battle.first.view().await["shot_count"], 1);
}
