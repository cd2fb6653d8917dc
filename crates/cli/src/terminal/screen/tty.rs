//! Taking the terminal over, and always giving it back.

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
use super::palette::Colours;
use crate::terminal::{Quit, signals};

/// Long enough to cost nothing. Any key or resize ends the wait sooner.
pub const IDLE: Duration = Duration::from_secs(60);

static IS_TAKEN: AtomicBool = AtomicBool::new(false);

pub struct Tty {
    terminal: Terminal<CrosstermBackend<Stdout>>,
    colours: Colours,
}

impl Tty {
    pub fn open() -> io::Result<Self> {
        signals::on_termination(true, give_back)?;
        // The message of a panic would be lost with the alternate screen.
        let report = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |panic| {
            give_back();
            report(panic);
        }));
        let tty = Self { terminal: Terminal::new(CrosstermBackend::new(io::stdout()))?, colours: Colours::detect() };
        take()?;
        Ok(tty)
    }

    pub fn draw(&mut self, paint: impl FnOnce(&mut Canvas)) -> io::Result<()> {
        let _whole_frame = io::stdout().lock();
        let colours = self.colours;
        self.terminal.draw(|frame| Canvas::frame(frame.buffer_mut(), colours, paint)).map(drop)
    }

    /// The next key, or `None` if the time is up or the screen needs drawing again. Ctrl-C gives [`Quit`].
    pub fn key(&mut self, wait: Duration) -> anyhow::Result<Option<KeyCode>> {
        // Given no time at all, crossterm would not look at the keyboard.
        if !event::poll(wait.max(Duration::from_millis(1)))? {
            return Ok(None);
        }
        let key = match event::read()? {
            Event::Key(key) if key.kind != KeyEventKind::Release => key,
            _ => return Ok(None),
        };
        if !key.modifiers.contains(KeyModifiers::CONTROL) {
            return Ok(Some(key.code));
        }
        match key.code {
            KeyCode::Char('c' | 'd') => return Err(Quit.into()),
            KeyCode::Char('j') => return Ok(Some(KeyCode::Enter)),
            KeyCode::Char('l') => self.forget_screen()?,
            KeyCode::Char('z') => {
                give_back();
                signals::suspend()?;
                take()?;
                self.forget_screen()?;
            }
            _ => {}
        }
        Ok(None)
    }

    /// Makes the next frame draw every cell.
    fn forget_screen(&mut self) -> io::Result<()> {
        self.terminal.swap_buffers();
        execute!(io::stdout(), Clear(ClearType::All))
    }
}

impl Drop for Tty {
    fn drop(&mut self) {
        give_back();
    }
}

fn take() -> io::Result<()> {
    let mut output = io::stdout().lock();
    IS_TAKEN.store(true, Ordering::SeqCst);
    enable_raw_mode()?;
    execute!(output, EnterAlternateScreen, Clear(ClearType::All))
}

/// A terminal that cannot be restored has gone, so failures are ignored.
fn give_back() {
    if IS_TAKEN.swap(false, Ordering::SeqCst) {
        let _ = disable_raw_mode();
        let _ = execute!(io::stdout(), LeaveAlternateScreen, Show);
    }
}
