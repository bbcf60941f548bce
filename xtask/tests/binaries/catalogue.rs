//! Every message is in every language, with the same values, and the catalogue has nothing else.

use std::{
    collections::BTreeSet,
    fs,
    path::{Path, PathBuf},
};

use itertools::{Itertools, chain};
use lockstep_puzzle::AnyPuzzle;
use lockstep_service::comments;
use lockstep_words::Locale;
use proc_macro2::{TokenStream, TokenTree};

use crate::{PUZZLES, output};

#[test]
fn every_message_has_every_language() {
    lockstep_korean::install();
    let mut messages = BTreeSet::new();
    for path in sources(&xtask::root().join("crates")) {
        let text = fs::read_to_string(&path).unwrap();
        if path.extension().unwrap() == "rs" {
            from_rust(text.split("#[cfg(test)]").next().unwrap().parse().unwrap(), &mut messages);
        } else {
            from_typescript(&text, &mut messages);
        }
    }
    for puzzle in [lockstep_marble::PUZZLE, lockstep_pacman::PUZZLE, lockstep_coins::PUZZLE] {
        messages.extend(chapters(puzzle));
        let solutions = puzzle.course().unwrap().solutions.iter();
        messages.extend(solutions.flat_map(|(_, source)| comments(source)).map(String::from));
    }
    messages.extend(PUZZLES.iter().flat_map(|(binary, _)| help(binary)));
    for locale in Locale::ALL.iter().filter(|&&locale| locale != Locale::English) {
        let keys: BTreeSet<_> = locale.entries().iter().map(|&(key, _)| key.to_owned()).collect();
        let entry = |key| format!("msgid {key:?}\n");
        let missing = messages.difference(&keys).map(entry).join("");
        let unused = keys.difference(&messages).map(entry).join("");
        assert!(keys == messages, "{}.po lacks:\n{missing}and has unused:\n{unused}", locale.tag());
        assert_eq!(keys.len(), locale.entries().len(), "a key is there twice");
        for (key, translation) in locale.entries() {
            assert_eq!(names(key), names(translation), "{key}");
            // A particle depends on the sound before it, so a sentence is turned to need none after a value.
            let unresolved = ["(가)", "(를)", "(는)", "(과)", "(와)", "(으)"];
            assert!(!unresolved.iter().any(|it| translation.contains(it)), "{translation}");
        }
    }
}

fn sources(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let files = |path: PathBuf| match path.extension().and_then(|end| end.to_str()) {
        Some("rs" | "ts" | "tsx") => vec![path],
        _ if ["tests", "examples", "node_modules", "words", "korean"]
            .iter()
            .any(|name| path.ends_with(name)) =>
        {
            vec![]
        }
        _ if path.is_dir() => sources(&path),
        _ => vec![],
    };
    paths.flat_map(files).collect()
}

fn from_rust(tokens: TokenStream, messages: &mut BTreeSet<String>) {
    let mut before = String::new();
    for token in tokens {
        let TokenTree::Group(group) = token else {
            before += &token.to_string();
            continue;
        };
        let parts = group.stream().into_iter().collect_vec();
        let strings =
            parts.iter().filter_map(|part| syn::parse2::<syn::LitStr>(part.clone().into()).ok());
        let strings = strings.map(|string| string.value()).collect_vec();
        let callee = std::mem::take(&mut before);
        if callee.ends_with("say!") {
            let is_comma = |part: &TokenTree| part.to_string() == ",";
            let given: BTreeSet<_> = parts
                .split(is_comma)
                .skip(2)
                .filter_map(|value| Some(value.first()?.to_string()))
                .collect();
            assert_eq!(names(&strings[0]), given, "{}", strings[0]);
            messages.insert(strings[0].clone());
        } else if ["phrase!", "Mistake::new", "Kind::ground", "Kind::piece"]
            .iter()
            .any(|name| callee.ends_with(name))
        {
            messages.extend(strings);
        }
        from_rust(group.stream(), messages);
    }
}

/// The page calls `say("...")`, with no quote in the text.
fn from_typescript(text: &str, messages: &mut BTreeSet<String>) {
    let calls = text.split("say(").skip(1).filter_map(|call| call.trim_start().strip_prefix('"'));
    messages.extend(calls.map(|call| call.split('"').next().unwrap().to_owned()));
}

fn chapters(puzzle: AnyPuzzle) -> Vec<String> {
    let titles = puzzle.levels(Locale::English).into_iter().filter_map(|level| level.title);
    titles.map(|title| title.rsplit_once(' ').unwrap().0.into()).collect()
}

/// What the help says of `binary`, and of each of its commands and flags.
fn help(binary: &str) -> Vec<String> {
    let top = output(binary, "-h", "");
    let commands = top.lines().skip_while(|&line| line != "Commands:").skip(1);
    let commands =
        commands.map_while(|line| line.split_whitespace().next()).filter(|&name| name != "help");
    let pages =
        chain!([top.clone()], commands.map(|name| output(binary, &format!("{name} -h"), "")));
    let description = |line: &str| {
        let mut text = line.strip_prefix("  ")?.trim().split_once("  ")?.1.trim();
        // Clap adds the values, and a default of one word.
        while let Some((own, added)) = text.rsplit_once(" [")
            && (added.starts_with("possible values")
                || added.starts_with("default") && added.split(' ').count() == 2)
        {
            text = own;
        }
        Some(text.to_owned())
    };
    let texts = |page: String| {
        let lines = page.lines().take_while(|&line| line != "Example:");
        chain!(page.lines().next().map(String::from), lines.filter_map(description)).collect_vec()
    };
    pages.flat_map(texts).collect()
}

fn names(text: &str) -> BTreeSet<String> {
    text.split('{').skip(1).filter_map(|rest| Some(rest.split_once('}')?.0.into())).collect()
}
