//! Times as people write them.

use jiff::Timestamp;
use jiff::civil::DateTime;
use jiff::tz::TimeZone;

/// A smaller number would be a time in 1973 or before, so it is taken as seconds.
const LEAST_MILLISECONDS: u64 = 100_000_000_000;

/// Reads a time into milliseconds since 1970. Without a zone it is UTC.
pub fn read_moment(typed: &str) -> Result<u64, &'static str> {
    let typed = typed.trim();
    if let Ok(number) = typed.parse::<u64>() {
        return Ok(if number < LEAST_MILLISECONDS { number * 1000 } else { number });
    }
    // In a query, the + of an offset comes as a space unless it was escaped.
    let with_offset = || {
        typed.rsplit_once(' ').and_then(|(time, offset)| format!("{time}+{offset}").parse().ok())
    };
    let in_utc = || TimeZone::UTC.to_timestamp(typed.parse::<DateTime>().ok()?).ok();
    let time: Option<Timestamp> = typed.parse().ok().or_else(with_offset).or_else(in_utc);
    let why = "write a time like 2027-01-31 or 2027-01-31T18:00Z, or milliseconds since 1970";
    Ok(time.ok_or(why)?.as_millisecond().try_into().unwrap_or(0))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_time_is_read_however_it_is_written() {
        for typed in [
            "1798761600000",
            "1798761600",
            "2027-01-01",
            "2027-01-01 00:00",
            "2027-01-01T00:00Z",
            "2027-01-01T02:00:00 02:00",
        ] {
            assert_eq!(read_moment(typed).ok(), Some(1_798_761_600_000), "{typed}");
        }
        assert!(read_moment("01/02/2027").is_err());
    }
}
