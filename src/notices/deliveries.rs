//! Counts this instance's attempts to deliver, for the metrics and for the day's figures.

use std::collections::BTreeMap;

use parking_lot::Mutex;
use prometheus_client::metrics::counter::Counter;
use prometheus_client::metrics::family::Family;
use strum::{EnumIter, IntoEnumIterator, IntoStaticStr};

use super::Subscription;
use crate::accounts::PushService;

#[derive(Clone, Copy)]
pub enum Route {
    Webhook,
    Push(PushService),
}

#[derive(Clone, Copy, PartialEq, EnumIter, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Attempted {
    Accepted,
    /// It will be tried again.
    Failed,
    /// A push that its service will never take.
    Refused,
    DeadToken,
}

#[derive(Default)]
pub struct Deliveries {
    /// By `service` and `result`.
    pub attempts: Family<[(&'static str, &'static str); 2], Counter>,
    /// Webhooks that were dropped after a day of attempts.
    pub given_up: Counter,
    /// By the names of the daily figures.
    unsaved: Mutex<BTreeMap<&'static str, i32>>,
}

impl Deliveries {
    /// Prometheus sees no increase in a series that it first meets above zero.
    pub fn start_at_zero(&self, sent: &Subscription) {
        for result in Attempted::iter() {
            for &service in &sent.push_services {
                self.counter(Route::Push(service), result);
            }
            if !sent.types.is_empty() && matches!(result, Attempted::Accepted | Attempted::Failed) {
                self.counter(Route::Webhook, result);
            }
        }
    }

    pub fn note(&self, route: Route, result: Attempted) {
        self.counter(route, result).inc();
        let figure = match (route, result) {
            (Route::Webhook, Attempted::Accepted) => "webhooks_accepted",
            (Route::Webhook, _) => "webhooks_failed",
            (Route::Push(_), Attempted::Accepted) => "pushes_accepted",
            // An app was uninstalled, and nothing is wrong.
            (Route::Push(_), Attempted::DeadToken) => return,
            (Route::Push(_), _) => "pushes_failed",
        };
        *self.unsaved.lock().entry(figure).or_default() += 1;
    }

    /// The counts since the last call.
    pub fn take_unsaved(&self) -> BTreeMap<&'static str, i32> {
        std::mem::take(&mut self.unsaved.lock())
    }

    fn counter(&self, route: Route, result: Attempted) -> Counter {
        let service = match route {
            Route::Webhook => "webhook",
            Route::Push(service) => service.into(),
        };
        self.attempts.get_or_create_owned(&[("service", service), ("result", result.into())])
    }
}
