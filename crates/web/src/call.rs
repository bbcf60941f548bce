//! The service's calls, and their answers under the same names.
#![expect(missing_docs, reason = "the service documents each")]

use std::{any::Any, cell::Cell};

use lockstep_pacman::Pacman;
use lockstep_puzzle::{Course, Designable};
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
    /// The [`Judging`] of this worker, for whichever puzzle.
    static JUDGING: Cell<Option<Box<dyn Any>>> = const { Cell::new(None) };
}

#[derive(Debug, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "Calls")]
#[non_exhaustive]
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
#[non_exhaustive]
pub enum Answer {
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
    Design(Designed),
    Sheet(Sheet),
    Gather(Vec<Gathered>),
    Scene(Scene),
    SwarmPicture(String),
    Matrix(Option<String>),
    Statement(Statement),
    Lesson(Lesson),
    Starter(String),
    Compare(Comparison),
    Marks(Vec<Mark>),
    Judge(JudgeStep),
    Ran(JudgeStep),
}

impl Call {
    /// `course` and `command` are those of the puzzle. `so_far` gets what a long call has until then.
    pub(crate) fn answer<P: Designable>(
        self,
        course: &Course,
        command: &str,
        context: &Context,
        so_far: &dyn Fn(Answer),
    ) -> Result<Answer, Error> {
        let chosen = |problem: ProblemChoice| problem.resolve::<P>(course);
        Ok(match self {
            Self::About {} => Answer::About(service::about::<P>(course, command, context)),
            Self::Languages { problem } => Answer::Languages(service::languages(chosen(problem)?)),
            Self::Preview { problem } => {
                Answer::Preview(service::preview::<P>(chosen(problem)?, course, context))
            }
            Self::Read { text } => Answer::Read(service::read::<P>(&text, context)),
            Self::Input { board } => Answer::Input(service::official_input::<P>(&board, context)?),
            Self::Change { text, change } => {
                Answer::Change(service::change_pack::<P>(&text, &change, context)?)
            }
            Self::Still { board } => Answer::Still(service::board_picture::<P>(&board, context)?),
            Self::Picture(path) => Answer::Picture(path.picture::<P>(context)?),
            Self::Play(request) => Answer::Play(service::play::<P>(&request, context)?),
            Self::Show { text, request } => Answer::Show(all(|each| {
                service::show::<P, _>(&request, Input::of_text(&text), context, each)
            })?),
            Self::Analyze { text, rules } => Answer::Analyze(all(|each| {
                service::analyze::<P, _>(&rules, &P::KIT, Input::of_text(&text), context, each)
            })?),
            Self::Design { text, request } => {
                let show = |pack| so_far(Answer::Design(pack));
                Answer::Design(service::design::<P>(
                    &request,
                    Input::of_text(&text),
                    context,
                    Some(&show),
                )?)
            }
            Self::Sheet { text, request } => Answer::Sheet(service::sheet::<P>(
                &request,
                &P::KIT,
                Input::of_text(&text),
                context,
            )?),
            Self::Gather { text, request } => {
                Answer::Gather(gather(&text, &request, context, so_far)?)
            }
            Self::Scene { text, request, case, moves } => {
                Answer::Scene(service::swarm_scene::<Pacman>(
                    &request,
                    (case, &moves),
                    Input::of_text(&text),
                    context,
                )?)
            }
            Self::SwarmPicture { text, request, case, moves } => {
                Answer::SwarmPicture(service::swarm_picture::<Pacman>(
                    &request,
                    (case, &moves),
                    Input::of_text(&text),
                    context,
                )?)
            }
            Self::Matrix { name, bytes } => {
                Answer::Matrix(service::matrix_of_picture(&name, &bytes)?)
            }
            Self::Statement { problem } => {
                Answer::Statement(service::statement::<P>(chosen(problem)?, course, context)?)
            }
            Self::Lesson {} => Answer::Lesson(service::lesson::<P>(course, context)?),
            Self::Starter { problem, language } => {
                Answer::Starter(service::starter::<P>(chosen(problem)?, known(&language), context))
            }
            Self::Compare { problem, input, output } => {
                Answer::Compare(service::compare::<P>(chosen(problem)?, &input, &output, context)?)
            }
            Self::Marks { language, source, errors } => {
                Answer::Marks(service::marks(&errors, &source, known(&language)))
            }
            Self::Judge { problem, language, source, mut request } => {
                request.problem = Some(chosen(problem)?);
                let (judging, step) =
                    Judging::<P>::start(request, (&source, known(&language)), context)?;
                JUDGING.set(Some(Box::new(judging)));
                Answer::Judge(step)
            }
            Self::Ran(ran) => {
                let judging =
                    JUDGING.take().and_then(|judging| judging.downcast::<Judging<P>>().ok());
                let mut judging = judging.ok_or(Error::Cancelled)?;
                let step = judging.resume(ran, context)?;
                JUDGING.set(Some(judging));
                Answer::Ran(step)
            }
        })
    }
}

fn gather(
    text: &str,
    request: &GatherRequest,
    context: &Context,
    so_far: &dyn Fn(Answer),
) -> Result<Vec<Gathered>, Error> {
    let show = |gathered| so_far(Answer::Gather(vec![gathered]));
    all(|each| {
        service::gather::<Pacman, _>(
            request,
            Input::of_text(text),
            context,
            Some(&show),
            |gathered| {
                show(gathered.clone());
                each(gathered)
            },
        )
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
