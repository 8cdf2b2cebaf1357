//! `statewalk explain`

use std::io::{self, Write};

use serde_json::json;

use super::options::{CompareArgs, PuzzleArgs, SearchArgs};
use super::{Context, Failure, Status};
use crate::puzzle::Answer;
use crate::text::Lang;
use crate::timeline::{Lineup, Playback, Suspects};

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

pub fn run(args: &Args, context: &Context) -> Result<Status, Failure> {
    let chosen = args.input.open(context)?;
    let case = chosen.case();
    let search = |lineup| -> Result<Playback, Failure> {
        let mut playback = Playback::new(&case.puzzle, lineup)?;
        context.progress().follow(|| (!playback.advance()).then(|| playback.work_done()));
        Ok(playback)
    };
    let lineup = args.search.lineup(&args.compare);
    let mut playback = search(lineup)?;

    let pasted = case.got.clone().filter(|_| !playback.is_on_trial());
    let got = args.got.as_deref().map(Answer::parse_typed).or(pasted);
    let solve = |method| context.solve(case, method, lineup.max_nodes);
    let suspects = got.as_ref().map(|got| Suspects::find(got, playback.reference(), solve));
    if let Some(first) = suspects.as_ref().and_then(Suspects::first_mistake)
        && !playback.is_on_trial()
    {
        playback = search(Lineup { mistake: Some(first), ..lineup })?;
    }
    let report =
        suspects.as_ref().map(Suspects::report).unwrap_or_default().then(playback.report());

    let (subject, reference) = (&playback.subject, playback.reference());
    let mut out = io::stdout().lock();
    if args.json {
        let mut object = json!({
            "answer": got.as_ref().or(subject.answer()).map(Answer::to_json),
            "right": reference.answer().map(Answer::to_json),
            "exact": got.is_none() && subject.is_exact(),
            "step": playback.moment(),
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
    Ok(if subject.answer().is_none() { status.max(Status::OutOfNodes) } else { status })
}
