//! UTC dates.

/// Days since 1970.
pub fn today() -> u32 {
    (super::now() / 86_400.0) as u32
}

/// Such as "2026-12-25".
pub fn date_text(mut days: u32) -> String {
    let (mut year, mut month) = (1970u32, 1);
    loop {
        let leap =
            year.is_multiple_of(4) && (!year.is_multiple_of(100) || year.is_multiple_of(400));
        let length = [
            31,
            28 + u32::from(leap),
            31,
            30,
            31,
            30,
            31,
            31,
            30,
            31,
            30,
            31,
        ][month - 1];
        if days < length {
            return format!("{year}-{month:02}-{:02}", days + 1);
        }
        days -= length;
        (year, month) = if month == 12 {
            (year + 1, 1)
        } else {
            (year, month + 1)
        };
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
