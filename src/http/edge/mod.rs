//! What a request passes through before and after its handler.

pub mod admin_area;
mod allowance;
pub mod envelope;
pub mod framing;
pub mod gate;
pub mod limits;
pub mod metrics;
pub mod proxies;
pub mod route_table;
mod shedding;
