use std::io::{self, IsTerminal, Write};
use std::net::IpAddr;
use std::path::PathBuf;

use anyhow::Context;
use baawa_server::{Options, Server};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use qrcode::render::unicode::Dense1x2;
use qrcode::{EcLevel, QrCode};
use tracing::level_filters::LevelFilter;
use tracing_appender::non_blocking::{NonBlockingBuilder, WorkerGuard};

use super::launch::{Launch, find_or_bind};
use crate::data_folder::data_folder;

/// Serve the browser app, tables for distant players, and tournaments
#[derive(clap::Args)]
pub struct Args {
    /// Open the app in a browser
    #[arg(long)]
    open: bool,
    /// Open the app in a browser, from the server that is already running or else on the first free port from --port on
    #[arg(long)]
    launch: bool,
    #[command(flatten)]
    options: Options,
    #[command(flatten)]
    data: DataOption,
    /// How much to log on standard error; debug adds every request
    #[arg(long, value_name = "LEVEL", default_value = "info", help_heading = "Hosting")]
    #[arg(value_parser = PossibleValuesParser::new(["off", "error", "warn", "info", "debug"]).try_map(|name| name.parse::<LevelFilter>()))]
    log: LevelFilter,
}

#[derive(clap::Args)]
pub struct DataOption {
    /// The folder of the server's database [default: the user's data folder]
    #[arg(long, value_name = "DIR")]
    data: Option<PathBuf>,
}

impl DataOption {
    pub fn folder(&self) -> anyhow::Result<PathBuf> {
        self.data.clone().or_else(data_folder).context("this user has no data folder: name one with --data")
    }
}

pub fn run(args: &Args) -> anyhow::Result<()> {
    let options = Options { data: args.data.folder()?, ..args.options.clone() };
    let _log = start_log(args.log);
    let server = match args.launch.then(|| find_or_bind(&options)).transpose()? {
        None => Server::bind(&options)?,
        Some(Launch::New(server)) => *server,
        Some(Launch::Running(url)) => return use_running_server(&url, &options.host),
    };
    // The players need the server even if no one reads its output.
    let _ = io::stdout().write_all(welcome(&server.url(), &server.network_urls(), &options.host).as_bytes());
    if (args.open || args.launch)
        && let Err(error) = open::that_detached(server.url())
    {
        tracing::warn!(%error, "cannot open a browser: open the address above yourself");
    }
    server.run();
    Ok(())
}

fn use_running_server(url: &str, host: &str) -> anyhow::Result<()> {
    // The running server may let in no other device, so it cannot be used in place of one that must.
    anyhow::ensure!(
        host.parse().is_ok_and(|address: IpAddr| address.is_loopback()),
        "Ba-awa is already running, at {url}. To start it for other devices, close its window and try again"
    );
    writeln!(io::stdout(), "Ba-awa is already running, at {url}")?;
    open::that_detached(url).context("cannot open a browser: open the address above yourself")
}

/// Logs text to a terminal, and JSON to anything else. Lines are dropped if the reader is slow, so play never waits.
fn start_log(level: LevelFilter) -> WorkerGuard {
    let (writer, guard) = NonBlockingBuilder::default().buffered_lines_limit(10_000).finish(io::stderr());
    let log = tracing_subscriber::fmt().with_max_level(level).with_target(false).with_writer(writer);
    if io::stderr().is_terminal() {
        log.init()
    } else {
        log.json().flatten_event(true).init()
    }
    guard
}

fn welcome(url: &str, network_urls: &[String], host: &str) -> String {
    let others = match network_urls.first() {
        Some(likeliest) => format!("On your network it is at {}\n\n{}", network_urls.join(" or "), qr_code(likeliest)),
        None if host.parse().is_ok_and(|address: IpAddr| address.is_unspecified()) => {
            "This computer is on no network yet. Others can reach it once it joins one.".to_owned()
        }
        None => "Only this computer can reach it. To let others in, open \"Play with a class\" instead, or add --host 0.0.0.0.".to_owned(),
    };
    format!("Ba-awa is at {url}\n{others}\n")
}

/// Draws the light squares as blocks, which suits a dark terminal. With colours, the code is right on any terminal.
fn qr_code(url: &str) -> String {
    let Ok(code) = QrCode::with_error_correction_level(url, EcLevel::L) else { return String::new() };
    let picture = code.render().dark_color(Dense1x2::Light).light_color(Dense1x2::Dark).build();
    // The older console of Windows prints the codes for colours as text, unless it is told to obey them.
    let has_colour = io::stdout().is_terminal()
        && !anstyle_query::no_color()
        && anstyle_query::windows::enable_ansi_colors() != Some(false);
    let (white_on_black, reset) = if has_colour { ("\x1b[97;40m", "\x1b[0m") } else { ("", "") };
    picture.lines().map(|line| format!("  {white_on_black}{line}{reset}\n")).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_welcome_has_the_network_addresses_and_a_code_for_the_first() {
        let urls = ["http://192.0.2.1:4848/", "http://192.0.2.2:4848/"].map(String::from);
        let text = welcome("http://127.0.0.1:4848/", &urls, "0.0.0.0");
        assert!(urls.iter().all(|url| text.contains(url)));
        assert!(text.contains(&qr_code(&urls[0])) && text.contains("████ ▄▄▄▄▄ █"), "{text}");
        assert!(welcome("http://127.0.0.1:4848/", &[], "0.0.0.0").contains("no network"));
    }
}
