//! Work that a game offers to `pentacade bench`.

pub struct Workload {
    pub name: &'static str,
    pub default_count: u32,
    /// Sets up a workload of the given size, and returns the step to be timed.
    pub prepare: fn(u32) -> Box<dyn FnMut()>,
}
