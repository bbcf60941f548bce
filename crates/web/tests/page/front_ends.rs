//! One request gives one result, through a command and through the page's bindings.

use std::{
    io::{Seek, Write},
    path::PathBuf,
    process::Command,
    sync::{LazyLock, Mutex},
    time::Instant,
};

use itertools::Itertools;
use rstest::rstest;
use serde_json::{Deserializer, Value, json};

/// A command, and its puzzle's name in the page.
type Names = (&'static str, &'static str);

const MARBLE: Names = ("marble-escape", "marble");
const PACMAN: Names = ("pacman-meet", "pacman");

const ELEVEN_TILTS: &str = include_str!("../../../../testdata/marble/eleven-tilts.in");
/// The first level has no solution, and the second is not official.
const PACK: &str = "1 3\nORB\n\n2 2\nR.\n.O\n";

#[derive(Debug)]
struct Ran {
    stdout: String,
    stderr: String,
}

fn run(binary: &str, arguments: &str, input: &str) -> Ran {
    static FOLDER: LazyLock<PathBuf> = LazyLock::new(|| xtask::binaries_for("page").unwrap());
    let mut stdin = tempfile::tempfile().unwrap();
    stdin.write_all(input.as_bytes()).unwrap();
    stdin.rewind().unwrap();
    let mut command = Command::new(FOLDER.join(binary));
    command.args(arguments.split_whitespace()).env_remove("COLUMNS").env_remove("LOCKSTEP_LANG");
    let output = command.stdin(stdin).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Ran { stdout: text(output.stdout), stderr: text(output.stderr) }
}

/// What the command printed, and the page's answer. Whatever else the page says, the command said too.
fn both(
    (binary, puzzle): Names,
    arguments: &str,
    call: &str,
    text: &str,
    request: &Value,
) -> (Ran, Value) {
    static START: LazyLock<Instant> = LazyLock::new(Instant::now);
    let fields = json!({ "text": text, "request": request, "rules": request });
    let request = json!({ "puzzle": puzzle, "locale": "en", "call": { call: fields } });
    let updates = Mutex::new(Vec::<Value>::new());
    let keep = |update: &str| updates.lock().unwrap().push(serde_json::from_str(update).unwrap());
    let reply = lockstep_web::reply(&request.to_string(), &keep, || START.elapsed());
    let (reply, ran): (Value, _) =
        (serde_json::from_str(&reply).unwrap(), run(binary, arguments, text));
    let updates = updates.into_inner().unwrap();
    let notices = updates.iter().map(|update| &update["note"]).chain([&reply["error"]]);
    let said = notices.filter_map(|notice| notice["en"]["message"].as_str()).collect_vec();
    let is_notice =
        |line: &&str| ["note:", "warning:", "error:"].iter().any(|kind| line.starts_with(kind));
    let printed = ran.stderr.lines().filter(is_notice).collect_vec();
    assert_eq!(said.len(), printed.len(), "{reply} {ran:?}");
    // After its first sentence, a note may name a control of the page's where the command names a flag.
    let gist = |said: &str| said.split(". ").next().unwrap().to_lowercase();
    let agree = |(said, line): (&&str, &str)| line.to_lowercase().contains(&gist(said));
    assert!(said.iter().zip(printed).all(agree), "{reply} {ran:?}");
    (ran, reply["answer"][call].clone())
}

fn json_lines(ran: &Ran) -> Vec<Value> {
    Deserializer::from_str(&ran.stdout).into_iter().try_collect().unwrap()
}

fn each(answers: &Value, field: &str) -> Vec<Value> {
    answers.as_array().into_iter().flatten().map(|answer| answer[field].clone()).collect()
}

#[rstest]
#[case::the_floor_is_not_guessed("1 1 1\n1 0 0\n", "", json!({}), 0, "this is a matrix")]
#[case::one_pacman_is_not_filled("1 3\nP.X\n", "", json!({}), 0, "--fill")]
#[case::filled("1 3\nP.X\n", "--fill", json!({ "fill": true }), 1, "")]
#[case::a_damaged_matrix("1 1 1\n1 0\n", "--floor 0", json!({ "floor": 0 }), 0, ":2:")]
#[case::wrapping("0 1 0\n1 1 1\n", "--floor 0", json!({ "floor": 0 }), 1, "wrap round")]
#[case::later_boards("2\n1 3\nPPX\n1 4\nPPPX\nThe end\n", "", json!({}), 2, "warning")]
#[case::an_empty_column("0,0,\n0,1,\n", "--floor 0 --no-wrap", json!({ "floor": 0, "noWrap": true }), 1, "2 wide")]
#[case::a_speck("1 6\n.X..XX\n", "--fill", json!({ "fill": true }), 1, "")]
#[case::a_speck_left_out("1 6\n.X..XX\n", "--fill --omit-cut-off", json!({ "fill": true, "omitCutOff": true }), 1, "(row,column): 1,1")]
fn gather(
    #[case] text: &str,
    #[case] flags: &str,
    #[case] request: Value,
    #[case] boards: usize,
    #[case] said: &str,
) {
    let (ran, answers) =
        both(PACMAN, &format!("gather --format json {flags}"), "gather", text, &request);
    assert_eq!(json_lines(&ran), each(&answers, "summary"));
    assert!(json_lines(&ran).len() == boards && ran.stderr.contains(said), "{ran:?}");
}

#[rstest]
#[case::official(ELEVEN_TILTS)]
#[case::not_official(&ELEVEN_TILTS.replacen('#', ".", 1))]
fn the_move_limit(#[case] text: &str) {
    let (ran, shown) = both(MARBLE, "show", "show", text, &json!({}));
    assert_eq!(ran.stdout.lines().last(), shown[0]["finding"]["en"].as_str());
    assert_eq!(shown[0]["path"]["limit"], 10);
}

#[test]
fn analyze() {
    let text = format!("{PACK}\n{ELEVEN_TILTS}");
    let (ran, levels) = both(MARBLE, "analyze --format json", "analyze", &text, &json!({}));
    assert_eq!(json_lines(&ran), each(&levels, "facts"));
    assert_eq!(levels[2]["facts"]["length"], 11);
    let (ran, saved) = both(MARBLE, "analyze --format json", "levelData", &text, &json!({}));
    assert_eq!(ran.stdout, saved);
}

#[test]
fn design_has_one_set_of_defaults() {
    let request = json!({ "add": [["R", [1, 1]], ["#", [0, 5]]], "seed": 3 });
    let template = "4 5\n.....\n..O..\n.....\n.....\n";
    let (ran, pack) =
        both(MARBLE, "design - --add R=1 --add #=0-5 --seed 3", "design", template, &request);
    assert_eq!(ran.stdout, pack["text"]);
    assert_eq!(ran.stdout.matches("4 5\n").count(), 10);
}

#[test]
fn a_pack_by_difficulty_has_the_same_levels_as_one_by_length() {
    let template = "4 5\n.....\n..O..\n.....\n.....\n";
    let flags = "design - --add R=1 --add B=0-2 --add #=0-5 --moves 2-9 --seed 3";
    let add = json!([["R", [1, 1]], ["B", [0, 2]], ["#", [0, 5]]]);
    let request = json!({ "add": add, "moves": [2, 9], "seed": 3, "sort": "difficulty" });
    let (sorted, pack) =
        both(MARBLE, &format!("{flags} --sort difficulty"), "design", template, &request);
    assert_eq!(sorted.stdout, pack["text"]);

    let facts = |pack: &Ran| json_lines(&run(MARBLE.0, "analyze --format json", &pack.stdout));
    let by_difficulty = facts(&sorted);
    let by_length = facts(&run(MARBLE.0, flags, template));
    let rises = |levels: &[Value]| levels.is_sorted_by_key(|level| level["difficulty"].as_f64());
    assert!(rises(&by_difficulty) && !rises(&by_length));
    let boards = |levels: &[Value]| levels.iter().map(|level| level["rows"].to_string()).counts();
    assert_eq!(boards(&by_difficulty), boards(&by_length));
}

#[test]
fn a_sheet_notes_an_unsolvable_level() {
    let (ran, sheet) = both(MARBLE, "sheet - - --title T", "sheet", PACK, &json!({ "title": "T" }));
    assert_eq!(ran.stdout, sheet["html"]);
    assert_eq!(ran.stderr, "note: board 1 has no solution\n");
}
