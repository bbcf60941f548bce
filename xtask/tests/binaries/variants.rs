//! A teacher's variant, through every command that takes one.

use std::{fs, io, process::Command, sync::LazyLock};

use itertools::Itertools;
use lockstep_grid::read_all;
use lockstep_judge::{Judgement, Note, Options, Suite, examine, suite};
use lockstep_marble::Marble;
use lockstep_pacman::Pacman;
use lockstep_puzzle::{AnyProblem, Puzzle, plain_search};
use lockstep_trial::{Contestant, Run, validate};
use rstest::rstest;

use crate::{MARBLE, PACMAN, command, folder_of, has, naming::Learner, output, run};

const EXAMPLE: &str = "format = 1\nbase = 13460\nmax_moves = 17\nsides = [5, 9]\n\
                       counts = { R = 2, O = 2 }\nsymbols = { \"#\" = \"*\" }\n";
const THREE_PACMEN: &str = "format = 1\nbase = 11451\nmax_moves = 12\nsides = [3, 7]\n\
                            counts = { P = 3 }\nsymbols = { G = '?', X = '\\' }\ncases = 4\nlabel = '\"{case}\"'\n";

static PROBLEM: LazyLock<AnyProblem> =
    LazyLock::new(|| lockstep_variant::read(lockstep_marble::PUZZLE, EXAMPLE, &[], &[]).unwrap());
static SUITE: LazyLock<Suite> = LazyLock::new(|| suite(&PROBLEM, 0));

struct Program<F>(F);

impl<F: Fn(&str) -> String + Sync> Contestant for Program<F> {
    fn run(&self, input: &str) -> io::Result<Run> {
        Ok(Run::finished(self.0(input)))
    }
}

fn judged(program: impl Fn(&str) -> String + Sync) -> Judgement {
    examine(&PROBLEM, &Program(program), &SUITE.cases, Options::default()).unwrap()
}

#[rstest]
#[case(17, None)]
#[case(16, Some("limit-too-low"))]
#[case(18, Some("limit-too-high"))]
#[case(13, Some("limit-other"))]
fn only_the_right_limit_is_accepted(#[case] limit: usize, #[case] mistake: Option<&str>) {
    let judgement = judged(|input| {
        let Ok(board) = input.replace('#', "?").replace('*', "#").parse() else {
            return String::new();
        };
        let moves = plain_search::<Marble>(&board, Marble::ALPHABET.order());
        moves
            .filter(|moves| moves.len() <= limit)
            .map_or("-1".into(), |moves| moves.len().to_string())
    });
    assert_eq!(judgement.counterexample.map(|found| found.mistakes[0].id), mistake);
    assert_eq!(judgement.notes, []);
}

#[test]
fn a_stock_solution_is_told_so() {
    let judgement = judged(|input| {
        if input.contains('#') { learners::marble::answer(input, &[]) } else { "-1".into() }
    });
    assert!(judgement.verdict().is_some() && judgement.notes == [Note::SolvesBase(13460)]);
}

#[test]
fn the_stock_limit_on_a_variant_is_named_as_a_limit() {
    let text = "format = 1\nbase = 13460\nmax_moves = 12\n";
    let problem = lockstep_variant::read(lockstep_marble::PUZZLE, text, &[], &[]).unwrap();
    let learner = Learner(learners::marble::answer, Vec::new());
    let judgement =
        examine(&problem, &learner, &suite(&problem, 0).cases, Options::default()).unwrap();
    assert_eq!(judgement.notes, [Note::SolvesBase(13460)]);
    assert_eq!(judgement.counterexample.unwrap().mistakes[0].id, "limit-other");
}

fn assert_suite<P: Puzzle>(problem: &AnyProblem, lengths: [usize; 2]) {
    let [suite, again] = [(); 2].map(|()| suite(problem, 0));
    assert!(
        suite.cases.iter().map(|case| &case.boards).eq(again.cases.iter().map(|case| &case.boards))
    );
    let input = &problem.input;
    assert!(suite.cases.iter().all(|case| validate(input, &input.write(&case.boards)).is_ok()));
    let boards = suite.cases.iter().flat_map(|case| &case.boards);
    let found = boards
        .filter_map(|board| {
            plain_search::<P>(&board.to_string().parse().unwrap(), P::ALPHABET.order())
        })
        .counts_by(|moves| moves.len());
    assert!(
        lengths.iter().all(|length| found[length] >= 3) && suite.missing.is_empty(),
        "{found:?}"
    );
}

#[test]
fn a_suite_is_valid_steady_and_on_both_sides_of_the_limit() {
    assert_suite::<Marble>(
        &lockstep_variant::read(lockstep_marble::PUZZLE, EXAMPLE, &[], &[]).unwrap(),
        [17, 18],
    );
    assert_suite::<Pacman>(
        &lockstep_variant::read(lockstep_pacman::PUZZLE, THREE_PACMEN, &[], &[]).unwrap(),
        [12, 13],
    );
}

#[test]
fn a_limit_that_no_board_reaches_is_noted() {
    let folder =
        folder_of(&[("v.toml", "format = 1\nbase = 13460\nmax_moves = 40\nsides = [5, 5]")]);
    let ran = run(command(MARBLE, "export out --problem v.toml").current_dir(&folder), "");
    assert!(ran.code == Some(0) && ran.stderr.contains("needs exactly 41 tilts"), "{ran:?}");
}

#[test]
fn what_is_generated_is_valid_solved_and_checked() {
    let variant = |arguments: &str, input: &str| {
        output(MARBLE, &format!("{arguments} --problem variant.toml"), input)
    };
    let input = variant("gen 1 --cases 2 --moves 17", "");
    variant("validate", &input);
    let boards = read_all(input.replace('*', "#").as_bytes()).unwrap();
    let paths =
        boards.iter().map(|board| plain_search::<Marble>(board, Marble::ALPHABET.order()).unwrap());
    let answer = |(case, path): (_, Vec<_>)| {
        format!("Case #{case}: 17\n{}\n", Marble::ALPHABET.spell(&path))
    };
    let right = (1..).zip(paths).map(answer).join("");
    assert_eq!(variant("solve", &input), right);
    let folder = folder_of(&[("in", &input)]);
    for (said, code) in [(right.clone(), 0), (right.replace("#2", "#1"), 2)] {
        let mut check = command(MARBLE, "check --problem variant.toml");
        assert_eq!(run(check.arg(folder.path().join("in")).arg("-"), &said).code, Some(code));
    }
    assert_eq!(
        run(&mut command(MARBLE, "validate --problem variant.toml"), &input.replace('*', "#")).code,
        Some(3)
    );
}

/// The FPS file's Python and its C++ checker are written apart from the Rust, and must agree with it.
#[rstest]
#[case(MARBLE, include_str!("../../../testdata/marble/variant.toml"))]
#[case(PACMAN, THREE_PACMEN)]
#[ignore = "a long sweep"]
fn an_fps_file_has_a_right_solution_and_checker(#[case] binary: &str, #[case] variant: &str) {
    if !has("python3", "-V") || !has("g++", "--version") {
        return;
    }
    let folder = folder_of(&[("v.toml", variant)]);
    let within = |command: &mut Command, input: &str| run(command.current_dir(&folder), input);
    assert_eq!(
        within(&mut command(binary, "export p.xml --layout fps --problem v.toml"), "").code,
        Some(0)
    );
    let text = fs::read_to_string(folder.path().join("p.xml")).unwrap();
    let document = roxmltree::Document::parse(&text).unwrap();
    let all = |tag| {
        document
            .descendants()
            .filter(move |node| node.has_tag_name(tag))
            .map(|node| node.text().unwrap())
    };
    let put = |name: &str, text: &str| fs::write(folder.path().join(name), text).unwrap();
    put("solution.py", all("solution").next().unwrap());
    put("spj.cc", all("spj").next().unwrap());
    assert_eq!(within(Command::new("g++").args(["-O1", "spj.cc", "-o", "spj"]), "").code, Some(0));
    let accepts = |said: &str, arguments: &[&str]| {
        put("out", said);
        within(Command::new(folder.path().join("spj")).args(arguments), "").code == Some(0)
    };
    for (input, answer) in all("test_input").zip_eq(all("test_output")) {
        put("in", input);
        assert_eq!(
            within(Command::new("python3").args(["-S", "solution.py"]), input).stdout,
            answer
        );
        assert!(
            accepts(answer, &["in", "out"]) && accepts(answer, &["in", "none", "out"]),
            "{input}"
        );
        let shorter = &answer[..answer.len() - 2];
        assert!(
            !accepts(shorter, &["in", "out"]) && !accepts(&format!("{answer}1"), &["in", "out"])
        );
    }
}

#[rstest]
#[case(7, None)]
#[case(8, Some("limit-too-high"))]
fn a_variant_may_have_three_coins(#[case] limit: usize, #[case] mistake: Option<&str>) {
    use lockstep_coins::Coins;
    let file = "format = 1\nbase = 16197\nmax_moves = 7\nsides = [3, 7]\ncounts = { o = 3 }\n";
    let problem = lockstep_variant::read(lockstep_coins::PUZZLE, file, &[], &[]).unwrap();
    let program = Program(|input: &str| {
        let moves = input
            .parse()
            .ok()
            .and_then(|board| plain_search::<Coins>(&board, Coins::ALPHABET.order()));
        moves
            .filter(|moves| moves.len() <= limit)
            .map_or("-1".into(), |moves| moves.len().to_string())
    });
    let judgement =
        examine(&problem, &program, &suite(&problem, 0).cases, Options::default()).unwrap();
    assert_eq!(judgement.counterexample.map(|found| found.mistakes[0].id), mistake);
}

#[test]
fn a_statement_says_all_that_a_student_is_marked_by() {
    let variant = "format = 1\nbase = 15653\nsides = [4, 6]\ntext = 'Due <Friday>.'\n\
                   languages = ['cpp', 'java']\nshow_base = false\ntime_limit = 1.5";
    let folder = folder_of(&[("v.toml", variant), ("a.py", "")]);
    let run = |arguments| {
        run(command(MARBLE, arguments).args(["--problem", "v.toml"]).current_dir(&folder), "")
    };
    let statement = run("statement").stdout;
    let parts = [
        r"Due \<Friday\>.",
        "Print nothing else",
        ": blue must not drop",
        "- `java`: 4 s",
        "Sample 1, explained",
    ];
    assert!(parts.iter().all(|part| statement.contains(part)), "{statement}");
    assert!(!statement.contains("15653") && !statement.contains("python"), "{statement}");
    assert!(run("judge a.py").stderr.contains("only these languages: cpp, java"));

    assert_eq!(run("export out --layout kattis-2025").code, Some(0));
    let yaml = std::fs::read_to_string(folder.path().join("out/problem.yaml")).unwrap();
    assert!(yaml.contains("time_limit: 1.5") && yaml.contains("time_resolution: 1.5"), "{yaml}");
}
