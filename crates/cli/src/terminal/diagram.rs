//! A position as a few lines of ASCII.

use baawa_rules::{Owners, Pit, Players, Position};

/// The pits as they lie on the board from left to right: the far row, then the near one.
pub fn rows() -> [[Pit; 6]; 2] {
    [std::array::from_fn(|column| Pit::ALL[11 - column]), std::array::from_fn(|column| Pit::ALL[column])]
}

/// The board, the stores, who is to move and who started, with no line break at the end.
pub fn diagram(position: &Position) -> String {
    let owners = position.owners();
    let labels = |row: [Pit; 6], label: &dyn Fn(Pit) -> String| {
        row.map(|pit| format!(" {:^5}", label(pit))).concat().trim_end().to_owned()
    };
    let letters = |row| labels(row, &|pit| pit.to_string());
    let names = |row| (owners != Owners::home(Players::Two)).then(|| labels(row, &|pit| owners[pit].to_string()));
    let seeds = |row: [Pit; 6]| row.map(|pit| format!("|{:^5}", position.seeds(pit))).concat() + "|";
    let edge = "+-----".repeat(6) + "+";

    let turn = position.to_move().map_or("The round is over".to_owned(), |seat| format!("{seat} to move"));

    let [far, near] = rows();
    let mut lines = Vec::from_iter(names(far));
    lines.extend([letters(far), edge.clone(), seeds(far), seeds(near), edge, letters(near)]);
    lines.extend(names(near));
    let stores = super::words::by_seat(position.stores());
    lines.push(format!("Stores: {stores}. {turn}. {} started.", position.starter()));
    lines.join("\n")
}

#[cfg(test)]
mod tests {
    use super::diagram;

    #[test]
    fn owners_are_named_unless_they_are_the_home_rows() {
        let expected = [
            " North North North North North North",
            "   f     e     d     c     b     a",
            "+-----+-----+-----+-----+-----+-----+",
            "|  3  |  1  |  2  |  0  |  1  |  2  |",
            "| 13  |  0  |  1  |  0  |  1  |  0  |",
            "+-----+-----+-----+-----+-----+-----+",
            "   A     B     C     D     E     F",
            " North South South South South South",
            "Stores: South 4, North 20. North to move. South started.",
        ];
        let position = "13-0-1-0-1-0-2-1-0-2-1-3/NSSSSSNNNNNN/4-20/N/S".parse().unwrap();
        assert_eq!(diagram(&position), expected.join("\n"));
        assert_eq!(diagram(&"start".parse().unwrap()).lines().count(), 7);
    }
}
