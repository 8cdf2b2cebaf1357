//! `statewalk explain`

use std::io::{self, Write};

use serde_json::json;

use super::options::{CompareArgs, PuzzleArgs, SearchArgs};
use super::{Context, Failure, Status};
use crate::puzzle::{Answer, Method};
use crate::scene::Report;
use crate::text::{Lang, say};
use crate::timeline::{Suspects, Timeline, Verdict};

#[derive(clap::Args)]
pub struct Args {
    /// Name the known mistakes that give this answer
    #[arg(long, value_name = "ANSWER", allow_negative_numbers = true)]
    got: Option<String>,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    search: SearchArgs,
    #[command(flatten)]
    compare: CompareArgs,
    #[command(flatten)]
    input: PuzzleArgs,
}

fn answer_of(timeline: &Timeline) -> Option<&Answer> {
    timeline.solution()?.answer.as_ref()
}

pub fn run(args: &Args, context: &Context) -> Result<Status, Failure> {
    let chosen = args.input.open(context)?;
    let case = chosen.case();
    let (puzzle, max_nodes) = (&case.puzzle, args.search.max_nodes);
    let (asked, baseline) = args.search.lineup(&args.compare).methods(&**puzzle)?;
    let search = |method| {
        let mut timeline = Timeline::new(puzzle, method, max_nodes);
        context.progress().follow(|| (!timeline.advance()).then(|| timeline.history().len()));
        timeline
    };
    let sound = [baseline, Some(Method { mistake: None, ..asked })].into_iter().flatten();
    let right = sound.into_iter().find(|method| method.is_exact(&**puzzle));
    let reference = search(right.unwrap_or(Method::right(&**puzzle)));
    let right = answer_of(&reference);

    let is_plain = asked == reference.method();
    let pasted = case.got.clone().filter(|_| is_plain);
    let got = args.got.as_deref().map(Answer::parse).or(pasted);
    let suspects = got.as_ref().map(|got| {
        let base = Method { mistake: None, ..asked };
        Suspects::find(puzzle, base, (got, right), |method| context.solve(case, method, max_nodes))
    });
    let first_suspect = suspects.as_ref().and_then(|suspects| suspects.methods.first().copied());
    let suspect = if is_plain { first_suspect } else { Some(asked) }.map(search);
    let verdict = suspect.as_ref().and_then(|suspect| Verdict::of(suspect, &reference));

    let own_story = || {
        let opening = right.map(|right| Report::of(say::narration::answer_is(right)));
        opening.unwrap_or_default().then(reference.explanation().cloned().unwrap_or_default())
    };
    let report = suspects.as_ref().map(Suspects::report).unwrap_or_default();
    let report = report.then(verdict.as_ref().map_or_else(own_story, Verdict::report));

    let told = suspect.as_ref().unwrap_or(&reference);
    let mut out = io::stdout().lock();
    if args.json {
        let mut object = json!({
            "answer": got.as_ref().or(answer_of(told)).map(Answer::to_json),
            "right": right.map(Answer::to_json),
            "exact": got.is_none() && told.is_exact(),
            "step": verdict.and_then(|verdict| verdict.step),
            "text": report.lines(Lang::En, usize::MAX).join("\n"),
        });
        if let Some(suspects) = &suspects {
            object["like"] = suspects.mistake_names().into();
        }
        writeln!(out, "{object}")?;
    } else {
        writeln!(out, "{}", context.prose(&report))?;
    }
    let status = context.judge(&chosen.name(), case, reference.method(), reference.solution());
    Ok(if answer_of(told).is_none() { status.max(Status::OutOfNodes) } else { status })
}
