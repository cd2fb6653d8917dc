//! Head starts.

use baawa_rules::internal::HeadStart;
use baawa_rules::{Players, Seat, Settings};

#[test]
fn no_head_start_is_offered_that_begins_at_the_goal() {
    let offered = [7, 8, 9, 10, 12].map(|goal| HeadStart::sizes_offered(goal).collect::<Vec<_>>());
    assert_eq!(offered, [vec![], vec![1], vec![1, 2], vec![1, 2, 3], vec![1, 2, 3]]);
}

#[test]
fn a_head_start_lasts_through_rematches_while_the_start_passes() {
    let head_start = HeadStart { seat: Seat::North, pits: 2 };
    let settings = head_start.given(Settings::default()).unwrap();
    assert_eq!(settings.position.unwrap().to_string(), "4-4-4-4-4-4-4-4-4-4-4-4/NNSSSSNNNNNN/0-0/S/S");
    assert_eq!(settings.rematch().position.unwrap().to_string(), "4-4-4-4-4-4-4-4-4-4-4-4/NNSSSSNNNNNN/0-0/N/N");
    assert_eq!(HeadStart::of(settings.rematch()), Some(head_start));
    assert_eq!(HeadStart::of(Settings::default()), None);
    assert!(HeadStart { pits: 4, ..head_start }.given(Settings::default()).unwrap_err().to_string().contains("1 to 3"));
    assert!(head_start.given(Settings::new(Players::Three, Default::default())).is_err());
}
