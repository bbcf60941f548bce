//! The generated files are fresh: the page's TypeScript types, and the commands' list of puzzles.

use std::{collections::BTreeMap, fs};

use itertools::Itertools;
use lockstep_service::{DesignRequest, GatherRequest, JudgeRequest, SheetRequest, ShowRequest};
use lockstep_web::{PuzzleName, Reply, Request, Update};
use lockstep_words::Locale;
use ts_rs::{Config, TS, TypeVisitor};

const HEAD: &str = "// Generated from the Rust structs. `cargo xtask check` rewrites it, and fails if it was stale.";

/// The declarations of the types visited and of all that they name.
#[derive(Default)]
struct Declarations(BTreeMap<String, String>);

impl TypeVisitor for Declarations {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        let config = Config::new().with_large_int("number");
        if T::output_path().is_some()
            && self.0.insert(T::ident(&config), T::decl(&config)).is_none()
        {
            T::visit_dependencies(self);
        }
        T::visit_generics(self);
    }
}

#[test]
fn the_types_are_not_stale() {
    let mut all = Declarations::default();
    all.visit::<Request>();
    all.visit::<Reply>();
    all.visit::<Update>();
    all.visit::<lockstep_web_class::ClassMessage>();
    all.visit::<lockstep_web_class::ClassReply>();
    // These are named only inside `#[ts(type)]`.
    all.visit::<ShowRequest>();
    all.visit::<DesignRequest>();
    all.visit::<SheetRequest>();
    all.visit::<GatherRequest>();
    all.visit::<JudgeRequest>();

    all.visit::<lockstep_service::CellKind>();
    let locales = Locale::ALL.iter().map(|locale| format!("\"{}\"", locale.tag())).join(" | ");
    all.0.insert("Locale".into(), format!("type Locale = {locales};"));
    // The structs have the comments. One line for each type keeps a change easy to read.
    let line = |text: &String| {
        let code = text.split("/**").map(|part| part.rsplit("*/").next().unwrap()).join("");
        format!("export {}\n", code.split_whitespace().join(" "))
    };
    let puzzles = PuzzleName::inline(&Config::new()).replace(" |", ",");
    let types = all.0.values().map(line).join("");
    let fresh = format!("{HEAD}\n\n{types}export const PUZZLES = [{puzzles}] as const;\n");
    assert_fresh("crates/web/page/src/engine/types.ts", &fresh);
}

#[test]
fn the_commands_know_every_puzzle_of_the_page() {
    assert_fresh("crates/service/src/known.tsv", &PuzzleName::lines());
}

fn assert_fresh(file: &str, fresh: &str) {
    let path = xtask::root().join(file);
    if fs::read_to_string(&path).unwrap_or_default() != fresh {
        fs::write(&path, fresh).unwrap();
        panic!("{file} was stale, and has been rewritten");
    }
}
