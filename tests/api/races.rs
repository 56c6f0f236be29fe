//! Requests that arrive together, on two instances.

use crate::support::*;

#[actix_web::test]
async fn of_ten_who_accept_one_invite_one_gets_in() {
    let one = TestServer::start().await;
    let servers = [one.sibling().await, one];
    let game = servers[0].guest().await.invite().await;
    let guests = join_all((0..10).map(|n| servers[n % 2].guest())).await;
    let replies = join_all(guests.iter().map(|guest| guest.accept(&game))).await;
    assert_eq!(replies.iter().filter(|reply| reply.status == 200).count(), 1);
    assert_eq!(replies.iter().filter(|reply| reply.body["code"] == "invite_taken").count(), 9);
}

#[actix_web::test]
async fn two_fleets_placed_at_once_both_count_and_start_the_battle_once() {
    let one = TestServer::start().await;
    let two = one.sibling().await;
    let (ana, ben) = (one.guest().await, two.guest().await);
    for _ in 0..10 {
        let battle = Battle::placing(&ana, &ben, json!({})).await;
        let answers = join_all([&battle.first, &battle.second].map(Seat::place_usual)).await;
        assert_eq!(answers.iter().filter(|game| game["status"] == "playing").count(), 1);
        assert_eq!(battle.first.view().await["version"], 4);
    }
}

#[actix_web::test]
async fn fifty_different_shots_at_once_leave_each_acknowledged_one_once() {
    let one = TestServer::start().await;
    let servers = [one.sibling().await, one];
    let battle = servers[0].battle().await;
    // Neither side gets the twentieth ship cell, so the game stays open.
    let (ships, water) = (ship_cells(), water_cells());
    let cells: Vec<&String> = ships[..19].iter().chain(&water[..6]).collect();
    let fire = async |n: usize| {
        let seat = [&battle.first, &battle.second][n % 2].on(&servers[n / 2 % 2]);
        (n % 2, seat.try_fire(cells[n / 2 * 7 % 25]).await)
    };
    let replies = join_all((0..50).map(fire)).await;

    let histories = [battle.first.history().await, battle.second.history().await];
    let (acknowledged, refused): (Vec<_>, Vec<_>) =
        replies.into_iter().partition(|(_, reply)| reply.status == 200);
    assert!(refused.iter().all(|(_, reply)| reply.body["code"] == "not_your_turn"));
    assert_eq!(items(&histories[0]).len(), acknowledged.len());
    for (side, reply) in acknowledged {
        let number = reply.body["shot"]["number"].as_u64().unwrap() as usize;
        assert_eq!(items(&histories[side])[number - 1], reply.body["shot"]);
    }
    assert_eq!(items(&histories[0])[0]["by"], "you");
    for pair in items(&histories[0]).windows(2) {
        assert_eq!(pair[0]["by"] != pair[1]["by"], pair[0]["result"] == "miss");
    }
}

#[actix_web::test]
async fn fifty_copies_of_one_shot_leave_one() {
    let one = TestServer::start().await;
    let two = one.sibling().await;
    let battle = one.battle().await;
    let seats = [battle.first.on(&one), battle.first.on(&two)];
    let answers = join_all((0..50).map(|n| seats[n % 2].fire("J-1"))).await;
    assert_eq!(answers.iter().filter(|answer| answer["repeated"] == false).count(), 1);
    assert!(answers.iter().all(|answer| answer["shot"] == answers[0]["shot"]));
    assert_eq!(pluck(&battle.first.history().await, "at"), ["J-1"]);
}

#[actix_web::test]
async fn instances_that_start_together_migrate_once_and_share_their_keys() {
    let database = std::rc::Rc::new(TestDatabase::new().await);
    let servers = join_all((0..3).map(|_| TestServer::on(database.clone(), &[]))).await;
    let ana = servers[0].guest().await;
    ana.on(&servers[1]).get("/v1/me").await.ok();
    ana.on(&servers[2]).refresh().await.ok();
}
