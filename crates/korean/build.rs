//! Reads `ko.po` at build time, so that no program carries a parser or spends its start on one.

use std::{env, error::Error, fs, path::Path};

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=src/ko.po");
    let catalogue = polib::po_file::parse(Path::new("src/ko.po"))?;
    let mut entries = Vec::new();
    for message in catalogue.messages().filter(|message| message.is_translated()) {
        // Korean has one form for any number.
        let text =
            if message.is_plural() { &message.msgstr_plural()?[0] } else { message.msgstr()? };
        entries.push([message.msgid(), text]);
    }
    entries.sort_unstable();
    Ok(fs::write(Path::new(&env::var("OUT_DIR")?).join("ko.txt"), entries.concat().join("\0"))?)
}
