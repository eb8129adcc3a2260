//! Standings for people to read.

use std::fmt::Write;

use comfy_table::{CellAlignment, Table, presets};
use parlour_protocol::http::{MatchReport, SprtReport, Standing, Standings, Tally, Verdict};

/// With more entrants, a cross-table's cell is a share and not three counts.
const MOST_WITH_COUNTS: usize = 8;

fn table(
    header: Vec<String>,
    rows: impl Iterator<Item = Vec<String>>,
    text_columns: usize,
) -> String {
    let mut table = Table::new();
    table.load_preset(presets::NOTHING).set_header(header).add_rows(rows);
    for (place, column) in table.column_iter_mut().enumerate() {
        column.set_padding((0, 2));
        if !(1..=text_columns).contains(&place) {
            column.set_cell_alignment(CellAlignment::Right);
        }
    }
    table.trim_fmt()
}

fn ranking(rows: &[Standing]) -> String {
    let has_means = rows.iter().any(|row| row.mean.is_some());
    let mut header = vec![
        "#",
        "name",
        "version",
        "rating",
        "95% interval",
        "rounds",
        "wins",
        "draws",
        "losses",
        "forfeits",
        "timeouts",
    ];
    header.extend(["mean", "worst"].into_iter().filter(|_| has_means));
    let cells = |(rank, row): (usize, &Standing)| {
        let Tally { wins, draws, losses } = row.tally;
        let mut cells = vec![
            rank.to_string(),
            row.name.to_string(),
            row.version.clone(),
            format!("{:.0}", row.rating),
            format!("{:.0} to {:.0}", row.low, row.high),
        ];
        cells.extend(
            [row.rounds, wins, draws, losses, row.forfeits, row.timeouts]
                .map(|count| count.to_string()),
        );
        cells.extend(
            row.mean
                .zip(row.worst)
                .into_iter()
                .flat_map(|(mean, worst)| [format!("{mean:.2}"), worst.to_string()]),
        );
        cells
    };
    table(header.into_iter().map(String::from).collect(), (1..).zip(rows).map(cells), 2)
}

fn cross_table(rows: &[Standing]) -> String {
    let has_counts = rows.len() <= MOST_WITH_COUNTS;
    let cell = |&Tally { wins, draws, losses }: &Tally| match wins + draws + losses {
        0 => "-".to_owned(),
        _ if has_counts => format!("{wins}-{draws}-{losses}"),
        all => format!("{:.0}", 50.0 * (2 * wins + draws) as f64 / all as f64),
    };
    let title = if has_counts { "won-even-lost against" } else { "% scored against" };
    let header = ["#".to_owned(), title.to_owned()]
        .into_iter()
        .chain((1..=rows.len()).map(|rank| rank.to_string()));
    let cells = |(rank, row): (usize, &Standing)| {
        [rank.to_string(), row.name.to_string()]
            .into_iter()
            .chain(row.against.iter().map(cell))
            .collect()
    };
    table(header.collect(), (1..).zip(rows).map(cells), 1)
}

pub fn text(table: &Standings) -> Result<String, std::fmt::Error> {
    let mut text = format!("{}: {} rounds, rated by {}\n", table.game, table.rounds, table.model);
    if table.repeats > 0 {
        writeln!(
            text,
            "{} rounds went exactly like an earlier one, and add nothing to the ratings",
            table.repeats
        )?;
    }
    writeln!(text, "\n{}", ranking(&table.standings))?;
    if table.standings.len() > 1 {
        writeln!(text, "\n{}", cross_table(&table.standings))?;
    }
    if !table.left_out.is_empty() {
        writeln!(text, "\nleft out: {}", crate::terminal::words::list(table.left_out.iter()))?;
    }
    if let Some(MatchReport { first, second, pairs, difference, .. }) = &table.head_to_head
        && *pairs != [0; 5]
    {
        let (elo, margin, sure) =
            (difference.elo, difference.margin, 100.0 * difference.superiority);
        writeln!(
            text,
            "\n{first} against {second}: {elo:+.1} ± {margin:.1} Elo, likelihood of superiority {sure:.1}%"
        )?;
        writeln!(text, "pairs of rounds that scored 0, ½, 1, 1½ and 2: {pairs:?}")?;
        if let Some(SprtReport { model, elo0, elo1, llr, lower, upper, verdict, .. }) = &table.sprt
        {
            let meaning = match verdict {
                Verdict::H1 => format!("H1 accepted: {first} leads by more than {elo0}"),
                Verdict::H0 => format!("H0 accepted: {first} leads by less than {elo1}"),
                Verdict::Undecided if 2 * table.repeats > table.rounds => {
                    "undecided: the rounds repeat, so it needs more openings".to_owned()
                }
                Verdict::Undecided => "undecided: it needs more rounds".to_owned(),
            };
            writeln!(
                text,
                "SPRT [{elo0}, {elo1}] in {model} Elo, LLR {llr:.2} ({lower:.2}, {upper:.2}): {meaning}"
            )?;
        }
    }
    Ok(text)
}
