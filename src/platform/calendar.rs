//! UTC dates. A day is counted from the first of 1970.

use std::fmt;

const FIRST_YEAR: u32 = 1970;
const LAST_YEAR: u32 = 9999;

pub fn today() -> u32 {
    (super::now() / 86_400.0) as u32
}

/// Such as "2026-12-25".
pub fn date_text(day: u32) -> String {
    Date::of(day).to_string()
}

/// The month and the day of the month count from 1.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Date {
    pub year: u32,
    pub month: u32,
    pub day_of_month: u32,
}

impl Date {
    pub fn of(day: u32) -> Self {
        let mut date = Self {
            year: FIRST_YEAR,
            month: 1,
            day_of_month: day + 1,
        };
        while date.day_of_month > date.days_in_month() {
            date.day_of_month -= date.days_in_month();
            date.year += date.month / 12;
            date.month = date.month % 12 + 1;
        }
        date
    }

    /// `None` unless `text` is YYYY-MM-DD, and there is such a day.
    pub fn parse(text: &str) -> Option<Self> {
        let mut numbers = text.splitn(3, '-').map(|part| part.parse().ok());
        let date = Self {
            year: numbers.next()??,
            month: numbers.next()??,
            day_of_month: numbers.next()??,
        };
        let exists = (FIRST_YEAR..=LAST_YEAR).contains(&date.year)
            && (1..=12).contains(&date.month)
            && (1..=date.days_in_month()).contains(&date.day_of_month);
        exists.then_some(date)
    }

    pub fn day(self) -> u32 {
        let mut days = self.day_of_month - 1;
        for year in FIRST_YEAR..self.year {
            days += 365 + u32::from(is_leap_year(year));
        }
        for month in 1..self.month {
            days += Self { month, ..self }.days_in_month();
        }
        days
    }

    pub fn days_in_month(self) -> u32 {
        match self.month {
            2 if is_leap_year(self.year) => 29,
            2 => 28,
            4 | 6 | 9 | 11 => 30,
            _ => 31,
        }
    }

    /// Monday is 0.
    pub fn weekday(self) -> u32 {
        // 1970 began on a Thursday.
        (self.day() + 3) % 7
    }
}

impl fmt::Display for Date {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(
            f,
            "{}-{:02}-{:02}",
            self.year, self.month, self.day_of_month
        )
    }
}

fn is_leap_year(year: u32) -> bool {
    year.is_multiple_of(4) && (!year.is_multiple_of(100) || year.is_multiple_of(400))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn days_become_dates_and_back_across_leap_years() {
        for (day, text) in [
            (0, "1970-01-01"),
            (11_016, "2000-02-29"),
            (20_812, "2026-12-25"),
            (20_819, "2027-01-01"),
        ] {
            assert_eq!(date_text(day), text);
            assert_eq!(Date::parse(text).map(Date::day), Some(day));
        }
        assert_eq!(Date::of(20_812).weekday(), 4);
    }

    #[test]
    fn a_day_that_does_not_exist_is_not_a_date() {
        for text in [
            "2027-02-29",
            "2026-13-01",
            "1969-12-31",
            "2026-12",
            "25-12-2026",
        ] {
            assert_eq!(Date::parse(text), None, "{text}");
        }
    }
}
