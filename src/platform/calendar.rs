//! UTC dates.

/// Days since 1970.
pub fn today() -> u32 {
    (super::now() / 86_400.0) as u32
}

/// Such as "2026-12-25".
pub fn date_text(mut days: u32) -> String {
    let mut year = 1970;
    let mut month = 1;
    loop {
        let length = days_in_month(year, month);
        if days < length {
            return format!("{year}-{month:02}-{:02}", days + 1);
        }
        days -= length;
        if month == 12 {
            year += 1;
            month = 1;
        } else {
            month += 1;
        }
    }
}

/// January is month 1.
fn days_in_month(year: u32, month: u32) -> u32 {
    let is_leap_year =
        year.is_multiple_of(4) && (!year.is_multiple_of(100) || year.is_multiple_of(400));
    match month {
        2 if is_leap_year => 29,
        2 => 28,
        4 | 6 | 9 | 11 => 30,
        _ => 31,
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn days_become_dates_across_leap_years() {
        assert_eq!(
            [0, 11_016, 20_812].map(super::date_text),
            ["1970-01-01", "2000-02-29", "2026-12-25"]
        );
    }
}
