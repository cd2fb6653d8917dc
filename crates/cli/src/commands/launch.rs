//! `serve --launch`, for people who start the program by a double click and cannot be asked to choose a port.

use std::io::{self, Read, Write};
use std::net::{Ipv4Addr, TcpStream};
use std::time::Duration;

use baawa_server::{Error, Options, Server};

/// Ports are tried in order, because a browser keeps its matches by address and should find them again.
const PORTS_TO_TRY: u16 = 10;
/// Windows takes two seconds to report that nothing listens on a port.
const CONNECT_TIMEOUT: Duration = Duration::from_millis(300);
const ANSWER_TIMEOUT: Duration = Duration::from_secs(3);

pub enum Launch {
    New(Box<Server>),
    /// A server is already running on this computer, at this address.
    Running(String),
}

/// Finds the server that is already running, or starts one on the first port that is free.
pub fn find_or_bind(options: &Options) -> anyhow::Result<Launch> {
    let last = options.port.saturating_add(PORTS_TO_TRY - 1);
    for port in options.port..=last {
        // Binding is not enough of a test: Windows and macOS let 0.0.0.0 have a port that is in use on 127.0.0.1.
        match TcpStream::connect_timeout(&(Ipv4Addr::LOCALHOST, port).into(), CONNECT_TIMEOUT).map(is_baawa) {
            Ok(Ok(true)) => return Ok(Launch::Running(format!("http://127.0.0.1:{port}/"))),
            Ok(_) => continue,
            Err(_) => {}
        }
        match Server::bind(&Options { port, ..options.clone() }) {
            Err(Error::PortInUse(_)) => {}
            // Windows sets ranges of ports aside for virtual machines.
            Err(Error::Listen { cause, .. }) if cause.kind() == io::ErrorKind::PermissionDenied => {}
            bound => return Ok(Launch::New(Box::new(bound?))),
        }
    }
    anyhow::bail!("ports {} to {last} are all in use: close other programs, or choose with --port", options.port)
}

fn is_baawa(mut stream: TcpStream) -> io::Result<bool> {
    stream.set_read_timeout(Some(ANSWER_TIMEOUT))?;
    stream.write_all(b"HEAD / HTTP/1.0\r\n\r\n")?;
    let mut head = String::new();
    stream.take(4096).read_to_string(&mut head)?;
    Ok(head.contains("\r\nbaawa-app: "))
}
