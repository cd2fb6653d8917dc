use std::io;

/// Why the server could not start. Its text names the cause and what to do.
#[derive(Debug, thiserror::Error)]
#[error(transparent)]
pub struct Error(#[from] pub(crate) Fault);

#[derive(Debug, thiserror::Error)]
pub(crate) enum Fault {
    #[error("port {0} is in use: stop the program that has it, or choose another with --port")]
    PortInUse(u16),
    #[error("cannot listen on {address}: {cause}")]
    Listen { address: String, cause: io::Error },
    #[error("cannot start the server: {0}")]
    System(io::Error),
}
