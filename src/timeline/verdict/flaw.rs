//! The first move of a search's route that the true rules forbid or price differently.

use crate::search::{Entry, Outcome, Route};
use crate::text::Text;
use crate::text::say::verdict as say;
use crate::timeline::Timeline;

pub fn find(suspect: &Timeline) -> Option<(u64, Text)> {
    let (puzzle, history) = (&**suspect.puzzle(), suspect.history());
    let claimed = suspect.solution()?.route.as_ref()?;
    let Outcome::Solved(goal) = history.engine().outcome()? else { return None };
    let parent = |entry: &Entry| entry.parent.map(|node| history.engine().node(node));
    let mut lineage: Vec<Entry> =
        std::iter::successors(Some(history.engine().node(goal)), parent).collect();
    lineage.pop();

    let mut walked = Route::at(puzzle.start());
    for (leg, entry) in claimed.legs.iter().zip(lineage.iter().rev()) {
        let (here, there) = (walked.end(), puzzle.place(leg.to));
        let (from, to) = (puzzle.state_name(here), puzzle.place_name(there));
        let mut moves = puzzle.moves_from(here).into_iter();
        let reason = match moves.find(|next| next.via == leg.via && puzzle.place(next.to) == there)
        {
            Some(next) if walked.cost() + next.cost == leg.total => {
                walked.take(next);
                continue;
            }
            Some(next) => {
                let sum = suspect.now().sum(walked.cost(), next.cost);
                let claim = say::mispriced(from, to, puzzle.show_cost(leg.total), sum);
                let borrowed = (leg.total != walked.cost() + leg.price)
                    .then(|| say::borrowed(puzzle.show_cost(leg.total.saturating_sub(leg.price))));
                [Some(claim), borrowed]
            }
            None => {
                let choices = puzzle.choices(here).into_iter();
                let mut refused = choices.filter(|choice| choice.target == Some(there));
                [Some(say::forbidden(from, to)), refused.find_map(|choice| choice.outcome.err())]
            }
        };
        return Some((history.pushed_at(entry.node?), Text::sentences(reason)));
    }
    None
}
