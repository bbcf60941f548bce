//! The service's calls, and their answers under the same names.
#![expect(missing_docs, reason = "the service documents each")]

use std::cell::Cell;

use lockstep_puzzle::{AnyProblem, AnyPuzzle};
use lockstep_runner::{LANGUAGES, Language};
use lockstep_service::{
    self as service, About, Analyzed, Comparison, Context, DesignRequest, Designed, Error,
    GatherRequest, Gathered, GroupSummary, Input, JudgeRequest, JudgeStep, Judging, LanguageInfo,
    Lesson, Mark, OfficialInput, Pack, PackChange, Path, PlayRequest, Played, ProblemChoice, Ran,
    Rules, Scene, Sheet, SheetRequest, ShowRequest, Shown, Statement,
};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

thread_local! {
    /// The [`Judging`] of this worker.
    static JUDGING: Cell<Option<Judging>> = const { Cell::new(None) };
}

#[derive(Debug, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "Calls")]
pub enum Call {
    About {},
    Languages {
        problem: ProblemChoice,
    },
    Preview {
        problem: ProblemChoice,
    },
    Read {
        text: String,
    },
    Change {
        text: String,
        change: PackChange,
    },
    Input {
        board: String,
    },
    Still {
        board: String,
    },
    Picture(Path),
    Play(PlayRequest),
    Show {
        text: String,
        #[ts(type = "Partial<ShowRequest>")]
        request: ShowRequest,
    },
    Analyze {
        text: String,
        rules: Rules,
    },
    LevelData {
        text: String,
    },
    Design {
        text: String,
        #[ts(type = "Partial<DesignRequest>")]
        request: DesignRequest,
    },
    Sheet {
        text: String,
        #[ts(type = "Partial<SheetRequest>")]
        request: SheetRequest,
    },
    Gather {
        text: String,
        #[ts(type = "Partial<GatherRequest>")]
        request: GatherRequest,
    },
    Scene {
        text: String,
        #[ts(type = "Partial<GatherRequest>")]
        request: GatherRequest,
        case: usize,
        moves: String,
    },
    SwarmPicture {
        text: String,
        #[ts(type = "Partial<GatherRequest>")]
        request: GatherRequest,
        case: usize,
        moves: String,
    },
    Matrix {
        name: String,
        bytes: Vec<u8>,
    },
    CheckEncoding {
        name: String,
        bytes: Vec<u8>,
    },
    Statement {
        problem: ProblemChoice,
    },
    Lesson {},
    Starter {
        problem: ProblemChoice,
        language: String,
    },
    Compare {
        problem: ProblemChoice,
        input: String,
        output: String,
    },
    Marks {
        language: String,
        source: String,
        errors: String,
    },
    Judge {
        problem: ProblemChoice,
        language: String,
        source: String,
        #[ts(type = "Partial<JudgeRequest>")]
        request: JudgeRequest,
    },
    Ran(Ran),
}

#[derive(Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "Answers")]
pub enum CallAnswer {
    About(About),
    Languages(Vec<LanguageInfo>),
    Preview(Vec<GroupSummary>),
    Read(Pack),
    Change(String),
    Input(OfficialInput),
    Still(String),
    Picture(String),
    Play(Played),
    Show(Vec<Shown>),
    Analyze(Vec<Analyzed>),
    LevelData(String),
    Design(Designed),
    Sheet(Sheet),
    Gather(Vec<Gathered>),
    Scene(Scene),
    SwarmPicture(String),
    Matrix(Option<String>),
    CheckEncoding(()),
    Statement(Statement),
    Lesson(Lesson),
    Starter(String),
    Compare(Comparison),
    Marks(Vec<Mark>),
    Judge(JudgeStep),
    Ran(JudgeStep),
}

impl Call {
    /// `command` is the binary of `puzzle`. `so_far` gets what a long call has until then.
    pub(crate) fn answer(
        self,
        puzzle: AnyPuzzle,
        command: &str,
        context: &Context,
        so_far: &dyn Fn(CallAnswer),
    ) -> Result<CallAnswer, Error> {
        let chosen = |problem: ProblemChoice| problem.resolve(puzzle);
        let default = &puzzle.default_problem();
        Ok(match self {
            Self::About {} => CallAnswer::About(service::about(puzzle, command, context)),
            Self::Languages { problem } => {
                CallAnswer::Languages(service::languages(&chosen(problem)?))
            }
            Self::Preview { problem } => {
                CallAnswer::Preview(service::preview(&chosen(problem)?, context)?)
            }
            Self::Read { text } => CallAnswer::Read(service::read(puzzle, &text, context)),
            Self::Input { board } => {
                CallAnswer::Input(service::official_input(puzzle, &board, context)?)
            }
            Self::Change { text, change } => {
                CallAnswer::Change(service::change_pack(puzzle, &text, &change, context)?)
            }
            Self::Still { board } => {
                CallAnswer::Still(service::board_picture(puzzle, &board, context)?)
            }
            Self::Picture(path) => CallAnswer::Picture(path.picture(puzzle, context)?),
            Self::Play(request) => CallAnswer::Play(service::play(default, &request, context)?),
            Self::Show { text, request } => CallAnswer::Show(all(|each| {
                service::show(default, &request, Input::of_text(&text), context, each)
            })?),
            Self::Analyze { text, rules } => CallAnswer::Analyze(all(|each| {
                service::analyze(puzzle, &rules, Input::of_text(&text), context, each)
            })?),
            Self::LevelData { text } => CallAnswer::LevelData(level_data(puzzle, &text, context)?),
            Self::Design { text, request } => {
                let show = |pack| so_far(CallAnswer::Design(pack));
                CallAnswer::Design(service::design(
                    puzzle,
                    &request,
                    Input::of_text(&text),
                    context,
                    Some(&show),
                )?)
            }
            Self::Sheet { text, request } => {
                CallAnswer::Sheet(service::sheet(puzzle, &request, Input::of_text(&text), context)?)
            }
            Self::Gather { text, request } => {
                CallAnswer::Gather(gather(default, &text, &request, context, so_far)?)
            }
            Self::Scene { text, request, case, moves } => CallAnswer::Scene(service::swarm_scene(
                puzzle,
                &request,
                (case, &moves),
                Input::of_text(&text),
                context,
            )?),
            Self::SwarmPicture { text, request, case, moves } => {
                CallAnswer::SwarmPicture(service::swarm_picture(
                    puzzle,
                    &request,
                    (case, &moves),
                    Input::of_text(&text),
                    context,
                )?)
            }
            Self::Matrix { name, bytes } => {
                CallAnswer::Matrix(service::matrix_of_picture(&name, &bytes)?)
            }
            Self::CheckEncoding { name, bytes } => {
                CallAnswer::CheckEncoding(service::check_encoding(&name, &bytes)?)
            }
            Self::Statement { problem } => {
                CallAnswer::Statement(service::statement(&chosen(problem)?, &[], context)?)
            }
            Self::Lesson {} => CallAnswer::Lesson(service::lesson(puzzle, context)?),
            Self::Starter { problem, language } => {
                CallAnswer::Starter(service::starter(&chosen(problem)?, known(&language), context))
            }
            Self::Compare { problem, input, output } => {
                CallAnswer::Compare(service::compare(&chosen(problem)?, &input, &output, context)?)
            }
            Self::Marks { language, source, errors } => {
                CallAnswer::Marks(service::marks(&errors, &source, known(&language)))
            }
            Self::Judge { problem, language, source, request } => {
                let (judging, step) = Judging::start(
                    &chosen(problem)?,
                    &request,
                    (&source, known(&language)),
                    context,
                )?;
                JUDGING.set(Some(judging));
                CallAnswer::Judge(step)
            }
            Self::Ran(ran) => {
                let mut judging = JUDGING.take().ok_or(Error::Cancelled)?;
                let step = judging.resume(ran, context)?;
                JUDGING.set(Some(judging));
                CallAnswer::Ran(step)
            }
        })
    }
}

/// A line of JSON for each level, as the command writes it.
fn level_data(puzzle: AnyPuzzle, text: &str, context: &Context) -> Result<String, Error> {
    let input = Input::of_text(text);
    let levels = all(|each| service::analyze(puzzle, &Rules::default(), input, context, each))?;
    Ok(levels.iter().map(|level| serde_json::json!(level.facts).to_string() + "\n").collect())
}

fn gather(
    problem: &AnyProblem,
    text: &str,
    request: &GatherRequest,
    context: &Context,
    so_far: &dyn Fn(CallAnswer),
) -> Result<Vec<Gathered>, Error> {
    let show = |gathered| so_far(CallAnswer::Gather(vec![gathered]));
    all(|each| {
        service::gather(problem, request, Input::of_text(text), context, Some(&show), |gathered| {
            show(gathered.clone());
            each(gathered)
        })
    })
}

/// The page takes its ids from the list of languages.
fn known(id: &str) -> &'static Language {
    LANGUAGES.iter().find(|language| language.id == id).unwrap_or(&LANGUAGES[0])
}

/// The results of a `call` that hands them over one at a time.
fn all<T>(
    call: impl FnOnce(&mut dyn FnMut(T) -> Result<(), Error>) -> Result<(), Error>,
) -> Result<Vec<T>, Error> {
    let mut results = Vec::new();
    call(&mut |result| {
        results.push(result);
        Ok(())
    })?;
    Ok(results)
}
