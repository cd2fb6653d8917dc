//! Puts the terminal into full-screen mode, and restores it however the program ends.

use std::io::{self, Stdout};
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use ratatui::Terminal;
use ratatui::backend::CrosstermBackend;
use ratatui::crossterm::cursor::Show;
use ratatui::crossterm::event::{self, Event, KeyCode, KeyEventKind, KeyModifiers};
use ratatui::crossterm::execute;
use ratatui::crossterm::terminal::{
    Clear, ClearType, EnterAlternateScreen, LeaveAlternateScreen, disable_raw_mode, enable_raw_mode,
};

use super::canvas::Canvas;
use super::palette::ColourDepth;
use crate::terminal::{Quit, signals};

/// How long to wait when nothing is moving. Any key or resize ends the wait sooner.
pub const IDLE: Duration = Duration::from_secs(60);

static IS_FULL_SCREEN: AtomicBool = AtomicBool::new(false);

pub struct Tty {
    terminal: Terminal<CrosstermBackend<Stdout>>,
    depth: ColourDepth,
}

impl Tty {
    pub fn open() -> io::Result<Self> {
        signals::on_termination(true, restore)?;
        // The message of a panic would be lost with the alternate screen.
        let report = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |panic| {
            restore();
            report(panic);
        }));
        let tty = Self { terminal: Terminal::new(CrosstermBackend::new(io::stdout()))?, depth: ColourDepth::detect() };
        enter_full_screen()?;
        Ok(tty)
    }

    pub fn draw(&mut self, paint: impl FnOnce(&mut Canvas)) -> io::Result<()> {
        let _whole_frame = io::stdout().lock();
        self.terminal.draw(|frame| Canvas::frame(frame.buffer_mut(), self.depth, paint)).map(drop)
    }

    /// The next key, or `None` if the time is up or the screen needs drawing again. Ctrl-C gives [`Quit`].
    pub fn key(&mut self, wait: Duration) -> anyhow::Result<Option<KeyCode>> {
        // With a wait of zero, crossterm would not look at the keyboard.
        if !event::poll(wait.max(Duration::from_millis(1)))? {
            return Ok(None);
        }
        let key = match event::read()? {
            Event::Key(key) if key.kind != KeyEventKind::Release => key,
            _ => return Ok(None),
        };
        // Windows reports AltGr as Ctrl with Alt. Many keyboards need it for letters such as ɛ and ɔ.
        let is_alt_gr = cfg!(windows) && key.modifiers.contains(KeyModifiers::ALT);
        if is_alt_gr || !key.modifiers.contains(KeyModifiers::CONTROL) {
            return Ok(Some(key.code));
        }
        match key.code {
            KeyCode::Char('c' | 'd') => return Err(Quit.into()),
            KeyCode::Char('j') => return Ok(Some(KeyCode::Enter)),
            KeyCode::Char('l') => self.clear()?,
            KeyCode::Char('z') if cfg!(unix) => {
                restore();
                signals::suspend()?;
                enter_full_screen()?;
                self.clear()?;
            }
            _ => {}
        }
        Ok(None)
    }

    /// Makes the next frame draw every cell.
    fn clear(&mut self) -> io::Result<()> {
        self.terminal.swap_buffers();
        execute!(io::stdout(), Clear(ClearType::All))
    }
}

impl Drop for Tty {
    fn drop(&mut self) {
        restore();
    }
}

fn enter_full_screen() -> io::Result<()> {
    let mut output = io::stdout().lock();
    IS_FULL_SCREEN.store(true, Ordering::SeqCst);
    enable_raw_mode()?;
    execute!(output, EnterAlternateScreen, Clear(ClearType::All))
}

/// Failures are ignored, because a terminal that cannot be restored has been closed.
fn restore() {
    if IS_FULL_SCREEN.swap(false, Ordering::SeqCst) {
        let _ = disable_raw_mode();
        let _ = execute!(io::stdout(), LeaveAlternateScreen, Show);
    }
}
