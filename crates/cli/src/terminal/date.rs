//! The day of a daily puzzle.

use std::fmt;
use std::str::FromStr;
use std::time::{SystemTime, UNIX_EPOCH};

#[derive(Clone, Copy)]
pub struct Date {
    pub year: u16,
    pub month: u8,
    pub day: u8,
}

const fn days_in(year: u16, month: u8) -> u8 {
    match month {
        2 if year.is_multiple_of(4) && (!year.is_multiple_of(100) || year.is_multiple_of(400)) => 29,
        2 => 28,
        4 | 6 | 9 | 11 => 30,
        1..=12 => 31,
        _ => 0,
    }
}

impl Date {
    /// In UTC, so that everyone has the same puzzle at the same time.
    pub fn today() -> Self {
        Self::after_epoch(SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default().as_secs() / 86_400)
    }

    fn after_epoch(mut days: u64) -> Self {
        let (mut year, mut month) = (1970, 1);
        while let Some(left) = days.checked_sub(days_in(year, month).into()) {
            (days, year, month) = (left, year + u16::from(month == 12), month % 12 + 1);
        }
        Self { year, month, day: days as u8 + 1 }
    }
}

impl fmt::Display for Date {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:04}-{:02}-{:02}", self.year, self.month, self.day)
    }
}

impl FromStr for Date {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let read = || {
            let [year, month, day] = text.split('-').collect::<Vec<_>>()[..] else { return None };
            let date = Self { year: year.parse().ok()?, month: month.parse().ok()?, day: day.parse().ok()? };
            (year.len() == 4 && (1..=days_in(date.year, date.month)).contains(&date.day)).then_some(date)
        };
        read().ok_or("write a day of the calendar as year-month-day, such as 2026-01-31")
    }
}

#[cfg(test)]
mod tests {
    use super::Date;

    #[test]
    fn days_since_1970_become_dates() {
        let dates = [0, 11_016, 20_818, 47_541].map(|days| Date::after_epoch(days).to_string());
        assert_eq!(dates, ["1970-01-01", "2000-02-29", "2026-12-31", "2100-03-01"]);
    }
}
