# Words that have no translation, such as a designer's title.
verbatim = { $text }

## Buttons that many screens have

common-back = Back
