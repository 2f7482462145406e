//! One language's Fluent files, and the words that they give a message.

use crate::engine::embedded;
use crate::engine::message::{Argument, Message};
use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use unic_langid::LanguageIdentifier;

pub struct Language {
    bundle: FluentBundle<FluentResource>,
}

impl Language {
    /// Tests read every file, so one that does not parse is a bug.
    pub fn built_in(tag: &str) -> Self {
        let id: LanguageIdentifier = tag.parse().expect("the folder is named for a language");
        let mut bundle = FluentBundle::new_concurrent(vec![id]);
        // The marks that isolate an argument would end up in terminals and in JSON.
        bundle.set_use_isolating(false);
        bundle
            .add_function("CAPITALIZE", capitalize)
            .expect("it is added once");
        for (path, bytes) in embedded::under(&format!("assets/text/{tag}/")) {
            let source = String::from_utf8_lossy(bytes).into_owned();
            let resource = FluentResource::try_new(source)
                .unwrap_or_else(|(_, errors)| panic!("{path}: {errors:?}"));
            if let Err(errors) = bundle.add_resource(resource) {
                panic!("{path}: {errors:?}");
            }
        }
        Self { bundle }
    }

    pub fn format(&self, message: &Message) -> String {
        let Some(entry) = self.bundle.get_message(&message.key) else {
            debug_assert!(false, "assets/text has no `{}`", message.key);
            return message.key.to_string();
        };
        let pattern = match message.attribute {
            Some(name) => entry.get_attribute(name).map(|found| found.value()),
            None => entry.value(),
        };
        let Some(pattern) = pattern else {
            return String::new();
        };

        let mut arguments = FluentArgs::new();
        for (name, argument) in &message.arguments {
            match argument {
                Argument::Text(text) => arguments.set(*name, text.as_str()),
                Argument::Number(number) => arguments.set(*name, *number),
                Argument::Message(inner) => arguments.set(*name, self.format(inner)),
            }
        }
        let mut errors = Vec::new();
        let words = self
            .bundle
            .format_pattern(pattern, Some(&arguments), &mut errors);
        debug_assert!(errors.is_empty(), "`{}`: {errors:?}", message.key);
        words.into_owned()
    }
}

/// For a name from a level file that starts a line, in the languages that want it so.
fn capitalize<'a>(arguments: &[FluentValue<'a>], _: &FluentArgs) -> FluentValue<'a> {
    let [FluentValue::String(text)] = arguments else {
        return FluentValue::Error;
    };
    let mut letters = text.chars();
    let first = letters.next().into_iter().flat_map(char::to_uppercase);
    first.chain(letters).collect::<String>().into()
}
