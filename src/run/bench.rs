//! Work that a game offers to `pentacade bench`.

pub struct Workload {
    pub name: &'static str,
    pub default_count: u32,
    /// Sets up that many things. Each call of the result is one step to be timed.
    pub prepare: fn(u32) -> Box<dyn FnMut()>,
}
