//! One file of version 1.2 of the free problem set format, which HUSTOJ and QDUOJ import.

use std::io;

use itertools::{Itertools, chain};
use lockstep_puzzle::AnyProblem;
use quick_xml::{
    Writer,
    escape::partial_escape,
    events::{BytesDecl, BytesText, Event},
};

use crate::{
    Package, markdown::html_sections, portable, selection::Selection, statement::Statement,
};

/// The tags for the story of a statement, and for what is under each of its headings.
const SECTIONS: [&str; 4] = ["description", "input", "output", "hint"];

/// One element of the problem.
struct Field {
    tag: &'static str,
    attribute: Option<(&'static str, String)>,
    text: String,
}

pub(crate) fn write(package: &mut Package, problem: &AnyProblem, tests: &Selection) {
    let mut fields = description(problem);
    for (_, key) in &tests.samples {
        fields.push(Field::new("sample_input", key.input()));
        fields.push(Field::new("sample_output", key.output()));
    }
    for (name, key) in chain!(&tests.samples, tests.secret()) {
        fields.push(Field::new("test_input", key.input()).with("name", name));
        fields.push(Field::new("test_output", key.output()).with("name", name));
        package.tests += 1;
    }
    fields.push(Field::new("source", "Lockstep".into()));
    if let Some(solution) = portable::solution(problem) {
        fields.push(Field::new("solution", solution).with("language", "Python"));
        let checker = portable::cpp_checker(problem);
        fields.extend(checker.map(|text| Field::new("spj", text).with("language", "C++")));
    }
    package.add("problem.xml", document(&fields).expect("writing to memory cannot fail"));
}

/// The title, the limits, and the statement in each language.
fn description(problem: &AnyProblem) -> Vec<Field> {
    let statements = Statement::all(problem);
    let title = statements.first().map_or(problem.number.to_string(), |own| own.title.clone());
    // QDUOJ takes only whole numbers.
    let millis = problem.time_limit.as_millis();
    let (unit, time) =
        if millis.is_multiple_of(1000) { ("s", millis / 1000) } else { ("ms", millis) };
    let mut fields = vec![
        Field::new("title", title),
        Field::new("time_limit", time.to_string()).with("unit", unit),
        Field::new("memory_limit", (problem.memory_limit >> 20).to_string()).with("unit", "mb"),
    ];
    let languages = statements.iter().map(|it| html_sections(&it.markdown)).collect_vec();
    for (rank, tag) in SECTIONS.into_iter().enumerate() {
        let mut texts = languages.iter().filter_map(|sections| sections.get(rank));
        fields.push(Field::new(tag, texts.join("<hr>")));
    }
    fields
}

fn document(fields: &[Field]) -> io::Result<String> {
    let mut xml = Writer::new_with_indent(Vec::new(), b' ', 0);
    xml.write_event(Event::Decl(BytesDecl::new("1.0", Some("UTF-8"), None)))?;
    xml.create_element("fps").with_attribute(("version", "1.2")).write_inner_content(|xml| {
        let item = xml.create_element("item");
        item.write_inner_content(|xml| fields.iter().try_for_each(|field| field.write(xml)))?;
        Ok(())
    })?;
    Ok(String::from_utf8_lossy(&xml.into_inner()).into_owned() + "\n")
}

impl Field {
    fn new(tag: &'static str, text: String) -> Self {
        Self { tag, attribute: None, text }
    }

    fn with(self, name: &'static str, value: &str) -> Self {
        Self { attribute: Some((name, value.into())), ..self }
    }

    fn write(&self, xml: &mut Writer<Vec<u8>>) -> io::Result<()> {
        let attributes = self.attribute.iter().map(|(name, value)| (*name, value.as_str()));
        let element = xml.create_element(self.tag).with_attributes(attributes);
        // Quotes are left as they are, so that the programs in the file can be read.
        element.write_text_content(BytesText::from_escaped(partial_escape(&self.text)))?;
        Ok(())
    }
}
