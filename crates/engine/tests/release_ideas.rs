//! A client of every documented item that came with the coach's ideas. If it stops compiling, mend the library.

use baawa_engine::coach::{Facts, Idea, Reason, UnknownIdea};
use baawa_rules::Pit;

#[test]
fn the_ideas_keep_their_names() {
    let names = [
        (Idea::Bait, "bait"),
        (Idea::TakeTheFour, "take-the-four"),
        (Idea::GiveNoFour, "give-no-four"),
        (Idea::LeaveNoFour, "leave-no-four"),
        (Idea::SetATrap, "set-a-trap"),
        (Idea::SeeTheTrap, "see-the-trap"),
        (Idea::KeepSeedsAtHome, "keep-seeds-at-home"),
        (Idea::CountAfterTheReply, "count-after-the-reply"),
        (Idea::BuildThrees, "build-threes"),
        (Idea::LeaveFewMoves, "leave-few-moves"),
        (Idea::SowFromTheBack, "sow-from-the-back"),
    ];
    for (idea, name) in names {
        assert!(Idea::ALL.contains(&idea) && idea.name() == name && idea.to_string() == name);
        assert_eq!(name.parse::<Idea>(), Ok::<_, UnknownIdea>(idea));
    }
    let _: fn(Facts) -> Reason = Reason::Facts;
    let _: fn(&Reason) -> Option<Idea> = Reason::idea;
    let _: fn(&Reason) -> Vec<Pit> = Reason::pits;
}
